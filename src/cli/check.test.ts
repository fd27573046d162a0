import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, expect, test, vi } from 'vitest';
import { check } from './check.ts';

const folder = mkdtempSync(join(tmpdir(), 'fractile-check-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function run(...args: string[]) {
  const spies = (['log', 'error'] as const).map((method) =>
    vi.spyOn(console, method).mockImplementation(() => {}),
  );
  const status = await check(args);
  const [out, err] = spies.map((spy) => spy.mock.calls.join('\n'));
  vi.restoreAllMocks();
  return { status, out: out!, err: err! };
}

const header = '#version 300 es\nprecision highp float;\n';
const faulty = `${header}void main() {\n\tfloat cells = 30;\n}\n`;

test('expands a pattern itself, and refuses one that matches nothing', async () => {
  file('globbed-a.frag', faulty);
  file('globbed-b.fs', faulty);
  expect((await run(`${folder}/**/globbed-*.{frag,fs}`)).out).toContain('2 errors in 2 files.');
  expect((await run(`${folder}/*.nothing`)).status).toBe(2);
});

test('shows an error with its place, a code frame and the fix', async () => {
  const path = file('ring.frag', faulty);
  const { status, out } = await run(path);
  expect(status).toBe(1);
  expect(stripVTControlCharacters(out).split('\n')).toEqual([
    expect.stringContaining(`${path}:4:16 error 'cells' is a float`),
    '  4 |  float cells = 30;',
    '    |                ^^',
    "    = fix: Change to '30.0'",
    '',
    '1 error in 1 file.',
  ]);
});

test('prints JSON, the same for UTF-16 with CRLF as for the clean file', async () => {
  const paths = [
    file('clean.frag', faulty),
    file('WIDE.FS', Buffer.from(`\ufeff${faulty.replaceAll('\n', '\r\n')}`, 'utf16le')),
  ];
  const problems = [
    {
      line: 4,
      column: 16,
      endLine: 4,
      endColumn: 18,
      severity: 'error',
      message: expect.any(String),
    },
  ];
  expect(JSON.parse((await run('--json', ...paths)).out)).toEqual(
    paths.map((path) => ({ file: path, problems })),
  );
});

test('checks files of one name as a pair, and others alone', async () => {
  const fragment = file(
    'pair.frag',
    `${header}in vec2 v;\nout vec4 c;\nvoid main() { c = v.xyxy; }`,
  );
  const vertex = `${header}void main() {}`;
  expect(await run(fragment, file('pair.vert', vertex))).toMatchObject({
    status: 1,
    out: expect.stringContaining('pair.frag:3:9'),
  });
  expect(await run(fragment, file('other.vert', vertex))).toMatchObject({
    status: 0,
    out: 'No problems in 2 files.',
    err: expect.stringContaining('--pair'),
  });
  expect(await run('--pair', fragment, file('other.vert', vertex))).toMatchObject({
    status: 1,
    out: expect.stringContaining('pair.frag:3:9'),
  });
  expect((await run('--pair', fragment)).status).toBe(2);
});

test('passes with warnings and hints, but supplies nothing when strict', async () => {
  const path = file('bare.frag', 'out vec4 c;\nvoid main() { float a; c = vec4(a); }');
  expect(await run(path)).toMatchObject({
    status: 0,
    out: expect.stringContaining('1 warning, 1 hint'),
  });
  expect((await run(path, '--strict')).status).toBe(1);
});

test.each([
  [[], 'at least one'],
  [['--fast', 'a.frag'], 'no option --fast'],
  [['--json=yes', 'a.frag'], 'takes no value'],
  [[join(folder, 'absent.frag')], 'There is no file'],
  [[folder], 'a folder'],
  [[file('notes.txt', 'Buy some milk')], 'not a shader'],
])('refuses wrong call %# in one line', async (args, message) => {
  const { status, out, err } = await run(...args);
  expect([status, out, err.split('\n')]).toEqual([2, '', [expect.stringContaining(message)]]);
});

test('still checks the other files when one is missing', async () => {
  const result = await run(join(folder, 'absent.frag'), file('present.frag', faulty));
  expect(result).toMatchObject({ status: 2, out: expect.stringContaining('1 error') });
});

test('explains itself', async () => {
  expect(await run('--help')).toMatchObject({
    status: 0,
    out: expect.stringContaining('--strict'),
  });
});

test('keeps control characters from the terminal, and long lines short', async () => {
  const path = file(
    'odd.frag',
    `${header}#error \u001b]0;title\u0007 \u009b2J \u202e\nvoid main() {${' '.repeat(5000)}nothing; }`,
  );
  for (const flags of [[], ['--json']]) {
    const { out } = await run(path, ...flags);
    for (const raw of ['\u001b]', '\u0007', '\u009b', '\u202e']) expect(out).not.toContain(raw);
    expect(out).toContain('nothing');
    expect(out.length).toBeLessThan(1000);
  }
});

test('understands a dialect, unless it is strict', async () => {
  const path = file(
    'toy.frag',
    'void mainImage(out vec4 c, vec2 p) {\n  c = texture(iChannel0, p.xyy + iTime);\n}\n',
  );
  expect(await run(path)).toMatchObject({ status: 0, out: 'No problems in 1 file.' });
  expect((await run(path, '--strict')).status).toBe(1);
});

test('names the pass of a problem in Shadertoy’s JSON', async () => {
  const code = (body) => `void mainImage(out vec4 c, vec2 p) {\n${body}\n}`;
  const renderpass = [
    { type: 'image', code: code('c = vec4(1);') },
    { type: 'buffer', code: code('c = 1;'), outputs: [{ id: 258 }] },
  ];
  const path = file('toy.json', JSON.stringify({ Shader: { renderpass } }));
  expect((await run(path)).out).toContain(`${path}:bufferB:2:5 `);
  expect(JSON.parse((await run(path, '--json')).out)).toMatchObject([
    { file: path, problems: [{ source: 'bufferB', line: 2, column: 5, severity: 'error' }] },
  ]);
});
