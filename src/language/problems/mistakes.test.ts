import { describe, expect, test } from 'vitest';
import type { Edit, Stage } from '../../glsl/problem.ts';
import { analyse } from '../analysis.ts';

// Each row is code with its one mistake marked «so», words that the message must hold, and, if
// there is a quick fix, the code after it.
type Row = [marked: string, says: string, fixed?: string];

const apply = (text: string, edits: Edit[]) =>
  edits
    .toSorted((a, b) => a.start - b.start)
    .reduceRight(
      (result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end),
      text,
    );

const problemsOf = (text: string, stage: Stage) => analyse({ [stage]: text }).problems;

function explains(
  wrap: (code: string) => string,
  rows: Row[],
  stage: Stage = 'fragment',
  severity = 'error',
) {
  test.each(rows)('%j', (code, says, fixed) => {
    const text = wrap(code).replace(/[«»]/g, '');
    const problems = problemsOf(text, stage);
    const shown = problems.map((problem) => ({
      severity: problem.severity,
      message: problem.message,
      marked: `${text.slice(0, problem.start)}«${text.slice(problem.start, problem.end)}»${text.slice(problem.end)}`,
    }));
    expect(shown).toEqual([
      { severity, message: expect.stringContaining(says), marked: wrap(code) },
    ]);
    const fix = problems[0]!.fixes?.[0];
    expect(fix && apply(text, fix.edits)).toBe(fixed && wrap(fixed));
    expect(fixed === undefined ? [] : problemsOf(wrap(fixed), stage)).toEqual([]);
  });
}

const header = '#version 300 es\nprecision highp float;\n';
const globals = `${header}uniform vec2 uResolution;\nout vec4 colour;\n`;
const inMain = (code: string) =>
  `${globals}void main() {\n  vec2 uv = gl_FragCoord.xy / uResolution;\n  ${code}\n}\n`;
const aboveMain = (code: string) => `${globals}${code}\nvoid main() {\n  colour = vec4(1.0);\n}\n`;
const afterHeader = (code: string) => header + code;
const inOldMain = (code: string) =>
  `precision highp float;\nuniform int n;\nvoid main() {\n  gl_FragColor = vec4(1.0);\n  ${code}\n}\n`;
const whole = (code: string) => code;

describe('punctuation', () => {
  explains(inMain, [
    [
      'float d = length(uv«)»\n\n  // shade it\n  colour = vec4(d);',
      "';' is missing",
      'float d = length(uv);\n\n  // shade it\n  colour = vec4(d);',
    ],
    ['colour = vec4(1.0«)»', "';' is missing", 'colour = vec4(1.0);'],
    ['float «a» float b;', "';' is missing", 'float a; float b;'],
    [
      'float a = «1.0»\n  if (a > 0.0) discard;',
      "';' is missing",
      'float a = 1.0;\n  if (a > 0.0) discard;',
    ],
    ['float a = 1.0«,»\n  float b = a;', "Expected ';'", 'float a = 1.0;\n  float b = a;'],
    ['colour = vec4(1.0)«:»', "Expected ';'", 'colour = vec4(1.0);'],
    ['colour = vec4«(»sin(uv.x);', "no closing ')'", 'colour = vec4(sin(uv.x));'],
    [
      'colour = vec4(fract«(»uv, 0.0, 1.0);',
      "no closing ')'",
      'colour = vec4(fract(uv), 0.0, 1.0);',
    ],
    ['colour = vec4(vec3«(»uv, 0.0, 1.0);', "no closing ')'", 'colour = vec4(vec3(uv, 0.0), 1.0);'],
    ['colour = vec4(uv.x)«)»;', 'nothing to close', 'colour = vec4(uv.x);'],
    [
      'if «(»uv.x > 0.5 {\n    discard;\n  }',
      "no closing ')'",
      'if (uv.x > 0.5) {\n    discard;\n  }',
    ],
    [
      '«if» uv.x > 0.5 {\n    discard;\n  }',
      'in parentheses',
      'if (uv.x > 0.5) {\n    discard;\n  }',
    ],
    [
      '«if» (uv.x > 0.5) && (uv.y > 0.5) {\n    discard;\n  }',
      'in parentheses',
      'if ((uv.x > 0.5) && (uv.y > 0.5)) {\n    discard;\n  }',
    ],
    [
      'if (uv.x > 0.5) «{»\n    discard;\n  colour = vec4(1.0);',
      "no closing '}'",
      'if (uv.x > 0.5) {\n    discard;\n  }\n  colour = vec4(1.0);',
    ],
    [
      'if (uv.x > 0.5«)»\n    discard;\n  }\n  colour = vec4(uv.x);',
      "'{' is missing",
      'if (uv.x > 0.5) {\n    discard;\n  }\n  colour = vec4(uv.x);',
    ],
    ['«}»\n  colour = vec4(uv.x);', 'nothing to close', '\n  colour = vec4(uv.x);'],
    ['if (uv.x > 0.5);\n    discard;\n  «else»\n    colour = vec4(1.0);', "has no 'if'"],
    ['for (int i = 0«,» i < 3, i++) {}', 'not by commas', 'for (int i = 0; i < 3; i++) {}'],
    ['for (int i = 0; i < «3» i++) {}', "';' is missing", 'for (int i = 0; i < 3; i++) {}'],
    ['colour = vec4(uv, «0.0» 1.0);', "',' is missing", 'colour = vec4(uv, 0.0, 1.0);'],
    ['float d = «2.0 0.5»;', 'operator or a comma'],
    ['colour = vec4(uv, 0.0«,» );', 'value is missing'],
    ['float d = uv.x «*»;', 'value is missing'],
    ['float d «=»\n  float e = 1.0;', 'value is missing'],
    ['float d = uv«.»\n  float e = d;', 'a component or a field'],
    ['float d = «2.0(»uv.x + 1.0);', 'To multiply', 'float d = 2.0 * (uv.x + 1.0);'],
    ['float d = «2.0uv.x»;', 'not a number', 'float d = 2.0 * uv.x;'],
    ['vec2 «p»(1.0, 2.0);\n  uv = p;', "'=' is missing", 'vec2 p = vec2(1.0, 2.0);\n  uv = p;'],
    [
      'float a = «1.0» b = 2.0;\n  uv.x = b;',
      "',' is missing",
      'float a = 1.0, b = 2.0;\n  uv.x = b;',
    ],
    ['for (int i = 0; «i 4»; i++) break;', 'operator'],
    ['float d = «1f»;', 'decimal point', 'float d = 1.0;'],
    ['float d = 1«,»5;', 'with a point', 'float d = 1.5;'],
    ['uv.x = 1«,»5;', 'with a point', 'uv.x = 1.5;'],
    ['float d = uv.x «**» 2.0;', 'pow', 'float d = (uv.x * uv.x);'],
    ['float d = 1.0 - sin(uv.x) «**» 3;', 'pow', 'float d = 1.0 - pow(sin(uv.x), 3.0);'],
    ['float d = «(float)» 3;', 'no casts', 'float d = float(3);'],
    ['vec2 p = «{1.0, 2.0}»;', 'vec2(…)', 'vec2 p = vec2(1.0, 2.0);'],
    ['vec2 p = «{»1.0, 2.0, 3.0};', 'constructor'],
    ['if (uv.x «===» 0.5) discard;', "as '=='", 'if (uv.x == 0.5) discard;'],
    [
      'if (uv.x > 0.5 «and» uv.y > 0.5) discard;',
      "as '&&'",
      'if (uv.x > 0.5 && uv.y > 0.5) discard;',
    ],
    [
      '«/*» fade\n  colour = vec4(uv, 0.0, 1.0);',
      'never closed',
      '/* fade */\n  colour = vec4(uv, 0.0, 1.0);',
    ],
  ]);
  explains(aboveMain, [
    ['uniform float «a»\nuniform float b;', "';' is missing", 'uniform float a;\nuniform float b;'],
    ['struct Ray { vec3 from; «}»', "';' is missing", 'struct Ray { vec3 from; };'],
    ['float f() «{»\n  return 1.0;', "no closing '}'", 'float f() {\n  return 1.0;\n}'],
    ['float f(«)»\n  return 1.0;\n}', "'{' is missing", 'float f() {\n  return 1.0;\n}'],
    ['float f() { return 1.0; }«;»', "spare ';'", 'float f() { return 1.0; }'],
    ['float f()«;» { return 1.0; }', 'from its body', 'float f() { return 1.0; }'],
    [
      'float f(float «a» float b) { return a + b; }',
      "',' is missing",
      'float f(float a, float b) { return a + b; }',
    ],
    ['float f(float a, «b») { return a + b; }', "'b' needs a type"],
    ['«f»() { return; }', 'return type'],
    [
      'const «TAU» = 6.28;\nfloat f() { return TAU; }',
      'needs a type',
      'const float TAU = 6.28;\nfloat f() { return TAU; }',
    ],
    ['uniform «uTime»;', 'needs a type', 'uniform float uTime;'],
    ['uniform «speed»;', 'needs a type'],
  ]);
});

describe('characters from web pages', () => {
  explains(inMain, [
    ['colour = vec4(length(uv «−» 0.5));', 'U+2212', 'colour = vec4(length(uv - 0.5));'],
    ['uv = «–»uv – 1.0;', 'U+2013', 'uv = -uv - 1.0;'],
    ['uv *= 2.0«；»', 'U+FF1B', 'uv *= 2.0;'],
    ['uv«\u00a0»*=\u00a02.0;', 'U+00A0', 'uv *= 2.0;'],
    ['uv«\u200b» *= 2.0;', 'U+200B', 'uv *= 2.0;'],
    ['colour = vec4(«“»red”);', 'no strings'],
    ['float gr«ö»ße = 1.0;\n  colour = vec4(größe);', 'U+00F6'],
  ]);
});

describe('slips of the hand', () => {
  explains(inMain, [
    ['vec2 «vec2» p = uv;', 'written twice', 'vec2 p = uv;'],
    ['colour = vec4(«(»uv, 0.0, 1.0);', 'written twice', 'colour = vec4(uv, 0.0, 1.0);'],
    ['«If» (uv.x > 0.5) { discard; }', 'Capitals matter', 'if (uv.x > 0.5) { discard; }'],
    ['colour = vec4(1.0«}»;', "Expected ')'", 'colour = vec4(1.0);'],
    [
      'if (uv.x > 0.5) {\n    discard;\n  «)»',
      "Expected '}'",
      'if (uv.x > 0.5) {\n    discard;\n  }',
    ],
    ['uv = sin«[»uv];', 'round brackets', 'uv = sin(uv);'],
    ['uv.x = «lengthuv»);', "'(' is missing", 'uv.x = length(uv);'],
    ['uv = vec2(uv.y«;» 1.0);', "Expected ','", 'uv = vec2(uv.y, 1.0);'],
    ['uv = vec2(0.5«.» 1.0);', "Expected ','", 'uv = vec2(0.5, 1.0);'],
    ['float d = uv«,»y;', "Expected '.'", 'float d = uv.y;'],
    [
      'float d = uv.x«,»\n  colour = vec4(d);',
      "Expected ';'",
      'float d = uv.x;\n  colour = vec4(d);',
    ],
    [
      'float d = uv.«x»\n  colour = vec4(d);',
      "';' is missing",
      'float d = uv.x;\n  colour = vec4(d);',
    ],
    ['float d«:» 1.0;', "Expected '='", 'float d= 1.0;'],
    ['uv = vec2(0«,»5, 0,25);', 'with a point', 'uv = vec2(0.5, 0.25);'],
    ['uv = «vec2(0,5,1)»;', 'needs 2 components'],
    ['uv «+ =» 1.0;', 'without a space', 'uv += 1.0;'],
    ['uv = uv «x» 2.0;', "Expected '*'", 'uv = uv * 2.0;'],
    ['«colour» mix(colour, colour, 0.5);', "'=' is missing", 'colour = mix(colour, colour, 0.5);'],
    ['«float» = 1.0;\n  uv.x = d;', 'name is missing', 'float d = 1.0;\n  uv.x = d;'],
    ['float d = uv.«X»;', 'small letters', 'float d = uv.x;'],
    ['float d = «uvy»;', "'uv.y'", 'float d = uv.y;'],
    ['uv *= 2.0; «#» twice as many', "starts with '//'", 'uv *= 2.0; // twice as many'],
    ['«this makes it red»', 'a note', '// this makes it red'],
  ]);
  explains(aboveMain, [
    ['«unifrom» float speed;', "Did you mean 'uniform'?", 'uniform float speed;'],
    ['#«Define» N 3', 'Capitals matter', '#define N 3'],
    ['«float uniform» speed;', 'must come before', 'uniform float speed;'],
    ['«define» N 3', "needs a '#'", '#define N 3'],
    [
      'uniform float «uTmie»;\nfloat f() { return uTime; }',
      "the code uses 'uTime'",
      'uniform float uTime;\nfloat f() { return uTime; }',
    ],
  ]);
});

describe('habits from other languages', () => {
  explains(inMain, [
    [
      'if (uv.x > 0.5) {} «elif» (uv.y > 0.5) {} else {}',
      "as 'else if'",
      'if (uv.x > 0.5) {} else if (uv.y > 0.5) {} else {}',
    ],
    ['if (true) {} «else» (uv.y > 0.5) {}', 'no condition', 'if (true) {} else if (uv.y > 0.5) {}'],
    ['«if uv.x > 0.5:»\n    discard;', 'braces', 'if (uv.x > 0.5) {\n    discard;\n  }'],
    [
      '«for i in range(3):»\n    uv *= 2.0;',
      'counts for itself',
      'for (int i = 0; i < 3; i++) {\n    uv *= 2.0;\n  }',
    ],
    ['«for» (let p of points) {\n    uv += p;\n  }', 'counts for itself'],
    ['if («not» (uv.x > 0.5)) discard;', "as '!'", 'if (!(uv.x > 0.5)) discard;'],
    ['uv.x = 1.0 «if» uv.y > 0.5 else 0.0;', 'condition ? a : b'],
    ['var d«:» f32 = 1.0;', 'starts with its type'],
    ['vec3 c = «[1.0, 0.5, uv.x]»;', 'vec3(…)', 'vec3 c = vec3(1.0, 0.5, uv.x);'],
    ['float a[2] = «[1.0, 0.5]»;', 'float[](…)', 'float a[2] = float[](1.0, 0.5);'],
    ['colour = «1.0, 0.5, 0.0, 1.0»;', 'vec4(…)', 'colour = vec4(1.0, 0.5, 0.0, 1.0);'],
    ['colour = «#ff3300»;', 'from 0 to 1', 'colour = vec4(1.0, 0.2, 0.0, 1.0);'],
    ['vec3 c = «#0f0»;', 'from 0 to 1', 'vec3 c = vec3(0.0, 1.0, 0.0);'],
    ['colour = «rgba(255, 51, 0, 0.5)»;', 'from 0 to 1', 'colour = vec4(1.0, 0.2, 0.0, 0.5);'],
    ['float a = «45deg»;', 'no units', 'float a = radians(45.0);'],
    ['float a = «50%»;', 'no units', 'float a = 0.5;'],
    ['uv = «new» vec2(1.0);', 'Leave it out', 'uv = vec2(1.0);'],
    ['«[unroll]» for (int i = 0; i < 3; i++) {}', 'Leave it out', 'for (int i = 0; i < 3; i++) {}'],
    ['«return» vec4(1.0);', "setting 'colour'", 'colour = vec4(1.0);'],
    ['float d = uv.x > 0.5 ? 1.0 : «POSITION»;', 'not declared'],
    ['bool b = sin(uv.x) «=>» 0.5;', "as '>='", 'bool b = sin(uv.x) >= 0.5;'],
    ['«console».log(uv);', 'Probe'],
    ['uv.x = «random»(uv);', 'Write one'],
    ['uv.x = «map»(uv.x, 0.0, 1.0, 2.0, 3.0);', 'mix(c, d'],
    ['uv.x /= «width»;', 'p5.js', 'uv.x /= uResolution.x;'],
    ['uv = «fragCoord»;', 'Shadertoy', 'uv = gl_FragCoord.xy;'],
  ]);
  explains(aboveMain, [
    ['«function» twice(x) {\n  return x * 2.0;\n}', 'type that it returns'],
    ['«def» twice(x):\n  return x * 2.0', 'type that it returns'],
    ['float4 frag(float2 p «: TEXCOORD0») : SV_Target { return 1; }', 'HLSL'],
  ]);
});

describe('code in the wrong place', () => {
  explains(
    (code) => globals + code,
    [
      [
        'void main() {\n  float «f»(float x) {\n    return x;\n  }\n  colour = vec4(f(1.0));\n}\n',
        'inside another',
        'float f(float x) {\n  return x;\n}\n\nvoid main() {\n  colour = vec4(f(1.0));\n}\n',
      ],
      [
        '«vec2» p = gl_FragCoord.xy;\ncolour = p.xyxy;\nvoid main() {\n}\n',
        'outside a function',
        'void main() {\n  vec2 p = gl_FragCoord.xy;\n  colour = p.xyxy;\n}\n',
      ],
      [
        'void main() {\n  colour = vec4(1.0);\n}\n«colour».r = 0.0;\n',
        'outside a function',
        'void main() {\n  colour = vec4(1.0);\n  colour.r = 0.0;\n}\n',
      ],
      ['«colour» = vec4(1.0);', 'outside a function', 'void main() {\n  colour = vec4(1.0);\n}'],
    ],
  );
  explains(
    afterHeader,
    [['void main() { «gl_FragColor» = vec4(1.0); }', 'in the fragment shader']],
    'vertex',
  );
});

describe('code pasted from a page', () => {
  const code =
    '#version 300 es\nprecision highp float;\nvoid main() {\n  if (1 < 2 && 2 > 1) discard;\n}\n';
  explains(whole, [
    [code.replace('< 2 && 2 >', '«&lt;» 2 &amp;&amp; 2 &gt;'), 'web page', code],
    [`«<script type="x-shader/x-fragment">»\n${code}</script>\n`, 'web page', code],
    [`«const source = \`»\n${code}\`;\n`, 'JavaScript', code],
    [
      '«1» precision highp float;\n2 void main() {\n3 }',
      'Line numbers',
      'precision highp float;\nvoid main() {\n}',
    ],
    ['«function setup»() {\n  createCanvas(400, 400);\n}\nfunction draw() {}', 'p5.js'],
  ]);
});

describe('types', () => {
  explains(inMain, [
    ['float cells = «3»;', 'never converts an int to a float', 'float cells = 3.0;'],
    ['float part = «-1 / 2»;', 'is an int', 'float part = -1.0 / 2.0;'],
    ['int n = «2.0»;', 'is a float', 'int n = 2;'],
    ['int n = «uv.x»;', 'is a float', 'int n = int(uv.x);'],
    [
      'colour = vec4(fract(«uv * 4»), 0.0, 1.0);',
      'A vec2 cannot be multiplied by an int',
      'colour = vec4(fract(uv * 4.0), 0.0, 1.0);',
    ],
    ['«uv /= 2»;', 'divided by an int', 'uv /= 2.0;'],
    [
      'for (int i = 0; i < 3; i++) uv += «i * 0.1»;',
      'never converts',
      'for (int i = 0; i < 3; i++) uv += float(i) * 0.1;',
    ],
    ['for (float i = 0.0; «i < 3»; i++) {}', 'compared', 'for (float i = 0.0; i < 3.0; i++) {}'],
    ['uv.x = uv.y > 0.5 ? «1» : 0.5;', 'is an int', 'uv.x = uv.y > 0.5 ? 1.0 : 0.5;'],
    ['colour = «vec3(1.0)»;', "'colour' is a vec4", 'colour = vec4(vec3(1.0), 1.0);'],
    ['vec3 tint = «0.5»;', 'is a float', 'vec3 tint = vec3(0.5);'],
    ['vec3 tint = «colour * 2.0»;', 'is a vec4', 'vec3 tint = (colour * 2.0).xyz;'],
    ['vec3 tint = «(1.0, 0.5, 0.0)»;', 'vec3', 'vec3 tint = vec3(1.0, 0.5, 0.0);'],
    ['colour = «vec4(uv, 1.0)»;', 'vec4 needs 4 components but got 3'],
    ['vec3 tint = «vec3(uv, 1.0, 1.0)»;', 'vec3 needs 3 components but got 4'],
    ['colour = vec4(uv.«z»);', "'uv' is a vec2, which has no 'z'"],
    ['uv = uv.«xg»;', 'mixes', 'uv = uv.xy;'],
    ['float d = uv.«length»;', "no 'length'", 'float d = length(uv);'],
    ['float d = uv.«length»();', 'length(v)'],
    ['uv.«xx» = uv;', 'twice'],
    ['float d = uv[«2»];', 'from 0 to 1'],
    ['float d = uv[«uv.x»];', 'An index must be an int', 'float d = uv[int(uv.x)];'],
    ['colour = vec4(«uv.x % 0.25»);', 'use mod', 'colour = vec4(mod(uv.x, 0.25));'],
    ['«uv %= 2»;', 'use mod', 'uv = mod(uv, 2.0);'],
    ['float d = «uv.x ^ 2»;', 'pow', 'float d = pow(uv.x, 2.0);'],
    ['if («uv.x = 0.5») discard;', "write '=='", 'if (uv.x == 0.5) discard;'],
    ['if («uv.x») discard;', 'must be a bool', 'if (uv.x != 0.0) discard;'],
    ['if («uv > 0.5») discard;', 'greaterThan'],
    ['if («0.0 < uv.x < 1.0») discard;', 'chained'],
    ['if («uv.x > 0.0 & uv.y > 0.0») discard;', "'&&'", 'if (uv.x > 0.0 && uv.y > 0.0) discard;'],
    ['«uResolution.x» = 1.0;', 'a uniform, which is read-only'],
    ['«gl_FragCoord.x» *= 2.0;', 'read-only'],
    ['const float d = «uv.x»;', 'not known until', 'float d = uv.x;'],
    ['int n = 3; float a[«n»];', 'must be a constant'],
  ]);
  const inVertex = (code: string) =>
    `#version 300 es\nuniform vec2 offset;\nuniform mat3 m3;\nuniform mat4 m4;\nin vec3 position;\nvoid main() {\n  ${code}\n}\n`;
  explains(
    inVertex,
    [
      [
        'gl_Position = vec4(«position + offset», 1.0);',
        'A vec3 and a vec2 differ in size and cannot be added',
        'gl_Position = vec4(position + vec3(offset, 0.0), 1.0);',
      ],
      [
        'gl_Position = vec4(«position * offset», 1.0);',
        'differ in size',
        'gl_Position = vec4(position * vec3(offset, 1.0), 1.0);',
      ],
      ['gl_Position = «m3 * vec4(position, 1.0)»;', 'A mat3 multiplies a vec3, not a vec4'],
      [
        'gl_Position = «m4 * position»;',
        'A mat4 multiplies a vec4',
        'gl_Position = m4 * vec4(position, 1.0);',
      ],
      [
        'gl_Position.xyz = «m3 * offset»;',
        'multiplies a vec3',
        'gl_Position.xyz = m3 * vec3(offset, 1.0);',
      ],
      ['«position.x» += 1.0;', 'an attribute'],
      ['gl_Position = «gl_FragCoord»;', 'only in fragment'],
      ['«discard;»', 'Only a fragment'],
    ],
    'vertex',
  );
});

describe('names', () => {
  explains(inMain, [
    [
      'vec3 tint = vec3(«vu».x, vu.y, 0.4);',
      "Did you mean 'uv'?",
      'vec3 tint = vec3(uv.x, uv.y, 0.4);',
    ],
    [
      'colour = vec4(«lenght»(uv));',
      "no function called 'lenght'. Did you mean 'length'?",
      'colour = vec4(length(uv));',
    ],
    ['uv = «gl_fragcoord».xy;', 'gl_FragCoord', 'uv = gl_FragCoord.xy;'],
    [
      '«Vec3» tint = vec3(1.0);\n  colour.rgb = tint;',
      'vec3',
      'vec3 tint = vec3(1.0);\n  colour.rgb = tint;',
    ],
    ['«retrun»;', 'return', 'return;'],
    [
      'colour = vec4(«frac»(uv), 0.0, 1.0);',
      "calls this 'fract'",
      'colour = vec4(fract(uv), 0.0, 1.0);',
    ],
    ['«float3» tint = float3(uv, 1.0);', "'vec3'", 'vec3 tint = vec3(uv, 1.0);'],
    ['uv = «lerp»(uv, uv.yx, 0.5);', "'mix'", 'uv = mix(uv, uv.yx, 0.5);'],
    ['uv = «saturate»(uv * 2.0);', 'clamp', 'uv = clamp(uv * 2.0, 0.0, 1.0);'],
    ['float d = «Math».sin(uv.x);', 'Math', 'float d = sin(uv.x);'],
    ['«let» d = uv * 2.0;', 'type', 'vec2 d = uv * 2.0;'],
    [
      '«glow» = length(uv);\n  colour = vec4(glow);',
      "'glow' is not declared",
      'float glow = length(uv);\n  colour = vec4(glow);',
    ],
    ['«gl_FragColor» = vec4(uv, 0.0, 1.0);', "an 'out' variable", 'colour = vec4(uv, 0.0, 1.0);'],
    ['\n#line 400\n  colour = vec4(«glow»);', "'glow' is not declared"],
    ['if (uv.x > 0.5) { float d = 1.0; }\n  colour = vec4(«d»);', 'only inside that block'],
    ['colour = vec4(«d»);\n  float d = 1.0;', 'further down'],
    ['vec2 «uv» = vec2(0.0);', 'already declared on line 6', 'uv = vec2(0.0);'],
    ['while («uv» b = true) {}', 'not a type'],
    ['float «half» = 0.5;\n  uv *= half;', 'reserved', 'float myHalf = 0.5;\n  uv *= myHalf;'],
    [
      'float «smooth» = 0.5;\n  smooth *= 2.0;',
      'reserved',
      'float mySmooth = 0.5;\n  mySmooth *= 2.0;',
    ],
    ['vec2 «out» = uv;\n  out.x = 1.0;', 'reserved', 'vec2 myOut = uv;\n  myOut.x = 1.0;'],
    ['float step = 0.1;\n  uv = «step»(0.5, uv);', 'hides the function'],
    ['«uniform» float speed;', 'outside functions'],
  ]);
  const drawing = (code: string) => `void main() {\n  colour = vec4(${code});\n}\n`;
  explains(afterHeader, [
    [
      `uniform vec2 size; // pixels\nout vec4 colour;\n${drawing('sin(«uTime»)')}`,
      'supplied',
      `uniform vec2 size; // pixels\nuniform float uTime;\nout vec4 colour;\n${drawing('sin(uTime)')}`,
    ],
    [
      `out vec4 colour;\n${drawing('«PI»')}`,
      'Define it',
      `out vec4 colour;\nconst float PI = 3.14159265;\n${drawing('PI')}`,
    ],
    [
      `out vec4 colour;\n${drawing('«ring»(0.5)')}float ring(float p) { return p; }`,
      'defined further down',
      `out vec4 colour;\nfloat ring(float p);\n${drawing('ring(0.5)')}float ring(float p) { return p; }`,
    ],
    [
      'void main() { «gl_FragColor» = vec4(1.0); }',
      'that you declare',
      'out vec4 fragColor;\nvoid main() { fragColor = vec4(1.0); }',
    ],
  ]);
});

describe('functions', () => {
  explains(inMain, [
    [
      'colour = vec4(«mix(uv, vec3(1.0), 0.5)», 1.0);',
      "'mix' cannot take (vec2, vec3, float). The nearest are mix(vec2, vec2, float) and mix(vec3, vec3, float).",
    ],
    ['uv = «clamp(uv, 0, 1)»;', 'never converts', 'uv = clamp(uv, 0.0, 1.0);'],
    ['uv = «pow(uv, 2.0)»;', 'pow(vec2, vec2)', 'uv = pow(uv, vec2(2.0));'],
    ['uv = «smoothstep(0.5, uv)»;', 'takes 3 arguments but got 2'],
  ]);
  explains(aboveMain, [
    ['float f() { return «1»; }', "'f' returns a float", 'float f() { return 1.0; }'],
    ['float «f»() { }', "has no 'return'"],
    ['void f() { return «1.0»; }', 'is void'],
    ['float f(float x) { return «f»(x); }', 'f → f'],
    [
      'float «round»(float x) { return x; }\nfloat g() { return round(1.0); }',
      'built-in',
      'float myRound(float x) { return x; }\nfloat g() { return myRound(1.0); }',
    ],
    ['float aspect = «uResolution.x / uResolution.y»;', 'only start with a constant'],
    ['uniform float speed = «1.0»;', 'a uniform', 'uniform float speed;'],
  ]);
  explains(afterHeader, [
    ['void «mian»() {}', "no 'void main()'", 'void main() {}'],
    ['int «main»() { return 0; }', "'void main()'"],
    ['void «main» {}', "'()' is missing", 'void main() {}'],
    ['«main»() {}', 'return type', 'void main() {}'],
  ]);
});

describe('macros', () => {
  const using = (code: string) =>
    `${globals}${code.replace('|', '\nvoid main() {\n  colour = vec4(')});\n}\n`;
  explains(using, [
    ['#define SQUARE(x) ((x) * (x))|SQUARE(«radius»)', "'radius' is not declared"],
    [
      '#define SQUARE(x) ((x) * (x))|SQUARE(«0.5 * 2»)',
      'by an int',
      '#define SQUARE(x) ((x) * (x))|SQUARE(0.5 * 2.0)',
    ],
    [
      '#define SIZE «uResolutoin».x|SIZE + SIZE',
      'Did you mean',
      '#define SIZE uResolution.x|SIZE + SIZE',
    ],
    ['#define N 2|«0.5 * N»', 'by an int', '#define N 2|0.5 * float(N)'],
    ['#define R 0.5«;»|R * R', 'too early', '#define R 0.5|R * R'],
    ['#define R «=» 0.5|R * R', "no '='", '#define R  0.5|R * R'],
    ['#define ADD(a, b) a + b|«ADD(1.0)»', 'takes 2 arguments but got 1'],
    ['#if «FAST»\n#endif|1.0', 'not a macro'],
    ['«#include "noise.glsl"»|1.0', 'no #include'],
  ]);
});

describe('versions', () => {
  explains(aboveMain, [
    ['«varying» vec2 vUv;', "says 'in'", 'in vec2 vUv;'],
    [
      'uniform sampler2D s;\nvec4 f() { return «texture2D»(s, vec2(0.0)); }',
      "says 'texture'",
      'uniform sampler2D s;\nvec4 f() { return texture(s, vec2(0.0)); }',
    ],
    ['in «int» id;', 'flat', 'flat in int id;'],
  ]);
  explains(inOldMain, [
    ['float a = «1.0f»;', "no 'f'", 'float a = 1.0;'],
    ['float a = «round»(0.5);', 'needs GLSL ES 3.00'],
    ['int a = «n % 2»;', 'needs GLSL ES 3.00'],
    ['«while» (n > 0) {}', "only 'for'"],
    ['for (int i = 0; i < «n»; i++) {}', "'n' is not one"],
  ]);
  explains(
    whole,
    [
      [
        '«#version 330 core»\nin vec4 p;\nvoid main() {}',
        '300 es',
        '#version 300 es\nin vec4 p;\nvoid main() {}',
      ],
      [
        '#version 300 es\n«attribute» vec4 p;\nvoid main() {}',
        "says 'in'",
        '#version 300 es\nin vec4 p;\nvoid main() {}',
      ],
      [
        '#version 100\n«in» vec4 p;\nvoid main() {}',
        "says 'attribute'",
        '#version 100\nattribute vec4 p;\nvoid main() {}',
      ],
      [
        'in vec4 p;\n«#version 300 es»\nvoid main() {}',
        'first line',
        '#version 300 es\nin vec4 p;\n\nvoid main() {}',
      ],
      ['«»', 'empty'],
    ],
    'vertex',
  );
});

describe('hints', () => {
  explains(
    whole,
    [
      [
        '«out» vec4 c;\nvoid main() {}',
        '3.00 with high precision',
        `${header}out vec4 c;\nvoid main() {}`,
      ],
      [
        '#version 300 es\nout «vec4» c;\nvoid main() {}',
        'high precision',
        `${header}out vec4 c;\nvoid main() {}`,
      ],
      [
        '«precision» highp float;\nout vec4 c;\nvoid main() {}',
        'Running as GLSL ES 3.00.',
        `${header}out vec4 c;\nvoid main() {}`,
      ],
    ],
    'fragment',
    'hint',
  );
});

describe('warnings', () => {
  explains(
    aboveMain,
    [
      [
        'float f() { float sum; for (int i = 0; i < 3; i++) «sum» += 1.0; return sum; }',
        'read before',
        'float f() { float sum = 0.0; for (int i = 0; i < 3; i++) sum += 1.0; return sum; }',
      ],
      ['void f(out vec2 p) { p = «p» * 2.0; }', 'read before'],
      ['float «f»(float x) { if (x > 0.0) return x; }', "without a 'return'"],
      ['void f() { if (true)«;» discard; }', "ends the 'if'", 'void f() { if (true) discard; }'],
      [
        'void f() { while (false)«;» { discard; } }',
        "ends the 'while'",
        'void f() { while (false) { discard; } }',
      ],
      ['vec4 f() { return vec4(«1/2»); }', 'gives 0', 'vec4 f() { return vec4(1.0/2.0); }'],
      ['void f(float x) { x «==» 1.0; }', 'To assign', 'void f(float x) { x = 1.0; }'],
      ['void f(vec2 p) { «fract(p * 2.0)»; }', 'drops it'],
      ['vec2 f(vec2 p) { return p * «(0.5, 2.0)»; }', 'only the last value'],
      [
        'void f() { colour = «vec4(255, 51, 0, 255)»; }',
        'not to 255',
        'void f() { colour = vec4(1.0, 0.2, 0.0, 1.0); }',
      ],
      ['float f(float x) { return pow(«-2.0», x); }', 'negative'],
      [
        'float f(float x) { return 2.0 * «smoothstep(0.5, 0.4, x)»; }',
        'first edge',
        'float f(float x) { return 2.0 * (1.0 - smoothstep(0.4, 0.5, x)); }',
      ],
    ],
    'fragment',
    'warning',
  );

  explains(
    inMain,
    [['vec4 «colour» = uv.xyxy;', 'hides the output', 'colour = uv.xyxy;']],
    'fragment',
    'warning',
  );

  test.each([
    'void f() { vec4 colour = vec4(1.0); }',
    'float f(float x) { float y; if (x > 0.0) y = 1.0; else y = 2.0; return y; }',
    'void g(out float y) { y = 1.0; }\nfloat f() { float y; g(y); return y; }',
    'vec2 f() { vec2 p; p.x = 1.0; p.y = p.x; return p; }',
    'float f() { float last, sum = 0.0; for (int i = 0; i < 3; i++) { if (i > 0) sum += last; last = 1.0; } return sum; }',
    'float f() { float d, t = 0.0; for (; t < 9.0; t += d) d = 1.0; return t; }',
    'void f(out vec4 c) { c -= c; }',
    'float f(float x) { for (; x < 9.0; x *= 2.0); return x; }',
    '#define LOG(x)\nvoid f(float x) { if (x > 0.0) LOG(x); }',
    '#define N 5\nvec2 f(int n) { return vec2(N / 2, n / 2) + float(4 / 2); }',
    'float g() { return 1.0; }\nfloat f(float x) { g(); modf(1.5, x); return (x += 1.0, x); }',
    'float f(float x) { if (x > 0.0) return x; else discard; }',
    'float f(float x) { for (;;) { if (x++ > 9.0) return x; } }',
    'float f(int n) { switch (n) { case 0: return 1.0; default: return 2.0; } }',
    'float f(float x) { return pow(x, -2.0) + smoothstep(x, 0.0, 0.5); }',
  ])('stay quiet on %j', (code) => {
    expect(problemsOf(aboveMain(code), 'fragment')).toEqual([]);
  });
});

describe('two stages', () => {
  const stage = (code: string) => `${header}${code.replace('|', '\nvoid main() { ')} }`;
  const errors = (vertex: string, fragment: string) =>
    analyse({ vertex: stage(vertex), fragment: stage(fragment) }).problems;

  test.each([
    ['out vec3 v;|', 'in vec2 v;|v;', 'a vec3 in the vertex shader but a vec2'],
    ['flat out float v;|', 'in float v;|v;', 'flat in the vertex shader but smooth'],
    ['uniform int v;|v;', 'uniform float v;|v;', 'an int in the vertex shader but a float'],
    [
      'uniform float v;|v;',
      'uniform mediump float v;|v;',
      'highp in the vertex shader but mediump',
    ],
  ])('%j and %j are marked in both', (vertex, fragment, says) => {
    const found = (name: Stage, code: string) => ({
      stage: name,
      link: true,
      start: stage(code).indexOf('v;'),
      message: expect.stringContaining(says),
    });
    expect(errors(vertex, fragment)).toMatchObject([
      found('vertex', vertex),
      found('fragment', fragment),
    ]);
  });

  test.each([
    ['in vec4 p;|', 'in vec2 vUv;|vUv;', 'vertex', 'in vec4 p;\nout vec2 vUv;|'],
    ['out vec2 vUv;|', 'in vec2 vUV;|vUV;', 'fragment', 'in vec2 vUv;|vUv;'],
    ['out vec2 vUv;|', 'out vec4 c;|vUv;', 'fragment', 'out vec4 c;\nin vec2 vUv;|vUv;'],
  ])('%j and %j get a fix', (vertex, fragment, where, fixed) => {
    const [problem, ...others] = errors(vertex, fragment);
    const fix = problem!.fixes![0]!;
    expect([others, fix.stage ?? problem!.stage]).toEqual([[], where]);
    expect(apply(stage(where === 'vertex' ? vertex : fragment), fix.edits)).toBe(stage(fixed));
  });

  test('a varying that is never read need not be sent, nor match', () => {
    expect(errors('out vec3 vUv;|', 'in vec2 vUv;|')).toEqual([]);
    expect(errors('|', 'in vec2 vUv;|')).toEqual([]);
  });
});

describe('code pasted from a chat', () => {
  const code =
    '#version 300 es\nprecision highp float;\nout vec4 c;\nvoid main() { c = vec4(1); }\n';
  explains((text) => text, [[`«\`\`\`»glsl\n${code}\`\`\``, 'Markdown', code]]);
});
