import { normalize } from 'node:path';
import type { Stage } from '../glsl/problem.ts';
import { analyse } from '../language/analysis.ts';
import { locateProblems, type SourceProblem } from '../language/locate.ts';
import { Workspace } from '../language/workspace.ts';
import { type Code, passesOf } from '../plan/passes.ts';
import { fitCubemaps } from '../sketch/channels/cubemaps.ts';
import {
  decodeText,
  pairByName,
  readShaderFile,
  type ShaderFile,
  type ShaderPair,
} from '../sketch/files.ts';
import { holdsJson, sketchesInJson } from '../sketch/open-files.ts';
import { ok, type Result } from '../sketch/result.ts';
import { sourceNames } from '../sketch/sources.ts';
import { readCall, refuse } from './call.ts';
import { type CheckedFile, jsonReport, textReport } from './check-report.ts';
import { filesMatching, readBytes } from './reading.ts';

const usage = `Usage: fractile check <files…> [--pair] [--strict] [--json]

Lists the problems in shader files, without a browser. A vertex and a fragment
file of one name are checked as a pair. Other playgrounds' dialects are
understood, and so are sketch files and Shadertoy's JSON. A pattern in quotes,
such as "**/*.{vert,frag}", works in any shell.

  --pair    check two files as a pair, whatever their names
  --strict  judge the text exactly as WebGL2 would, with nothing supplied
  --json    print the problems as JSON
  --help    print this

Exit status: 0 no errors, 1 errors, 2 wrong call.`;

const options = {
  pair: { type: 'boolean' },
  strict: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Runs `fractile check` and gives its exit status. */
export async function check(args: string[]): Promise<number> {
  const call = readCall(args, options);
  const wrong = (message: string): number => refuse(`${message} Try 'fractile check --help'.`);
  if (!call.ok) return wrong(call.message);
  const { values } = call.value;
  const paths = [...new Set(call.value.paths.flatMap(filesMatching))];
  const { strict = false, json, help } = values;
  if (paths.length === 0 && !help) return wrong('Name at least one shader file.');
  if (help) {
    console.log(usage);
    return 0;
  }

  // One file that cannot be read does not hide the problems of the others.
  let status = 0;
  const checked: CheckedFile[] = [];
  const shaders = new Map<ShaderFile, CheckedFile>();
  for (const path of paths) {
    const bytes = readBytes(path);
    const text = bytes.ok ? ok(decodeText(bytes.value)) : bytes;
    if (text.ok && !strict && holdsJson(text.value, path)) {
      const files = checkJson(path, text.value);
      if (files.ok) checked.push(...files.value);
      else status = refuse(files.message);
      continue;
    }
    const file = text.ok ? readShaderFile(path, text.value, strict) : text;
    if (!file.ok) {
      status = refuse(file.message);
      continue;
    }
    checked.push({ file: path, sources: { [file.value.stage]: file.value.text }, problems: [] });
    shaders.set({ ...file.value, name: normalize(path) }, checked.at(-1)!);
  }
  if (checked.length === 0) return status;
  let pairs = pairByName([...shaders.keys()]);
  const both = Object.fromEntries(shaders.keys().map((file) => [file.stage, file]));
  const canPair = paths.length === 2 && Object.keys(both).length === 2;
  if (values.pair && canPair) pairs = [both];
  else if (values.pair) return status || wrong('--pair takes one vertex and one fragment file.');
  else if (canPair && pairs.length === 2 && !json)
    console.error(
      'Their names differ, so each file was checked alone. --pair checks their link too.',
    );
  for (const pair of pairs) {
    for (const problem of checkPair(pair, strict))
      shaders.get(pair[problem.source as Stage]!)!.problems.push(problem);
  }
  console.log(json ? jsonReport(checked) : textReport(checked));
  const hasErrors = checked.some(({ problems }) =>
    problems.some(({ severity }) => severity === 'error'),
  );
  return status || (hasErrors ? 1 : 0);
}

/** A sketch file or Shadertoy's JSON. Each shader of an export counts as a file. */
function checkJson(path: string, text: string): Result<CheckedFile[]> {
  const sketches = sketchesInJson(text, path, path);
  if (!sketches.ok) return sketches;
  const checked: CheckedFile[] = [];
  for (const [index, read] of sketches.value.entries()) {
    const opened = read();
    if (!opened.ok) return opened;
    const { sketch } = opened.value;
    checked.push({
      file: sketches.value.length > 1 ? `${path}#${index + 1}` : path,
      sources: sketch.sources,
      problems: byPlace(locateProblems(new Workspace().analyse(sketch))),
    });
  }
  return ok(checked);
}

/** A stage that was not given is not judged, and nor is the link. */
function checkPair({ vertex, fragment }: ShaderPair, strict: boolean): SourceProblem[] {
  const sources = { vertex: vertex?.text ?? '', fragment: fragment?.text ?? '' };
  const code: Code = { sources, channels: [], dialect: strict ? 'plain' : undefined };
  const passes = passesOf({ ...code, channels: fitCubemaps(code) });
  const analysed = passes.map((pass) => {
    const texts = { vertex: vertex && pass.vertex?.text, fragment: fragment && pass.fragment.text };
    return { pass, problems: analyse(texts, { strict }).problems };
  });
  return byPlace(locateProblems(analysed));
}

const byPlace = (problems: SourceProblem[]): SourceProblem[] =>
  problems.sort(
    (a, b) => sourceNames.indexOf(a.source) - sourceNames.indexOf(b.source) || a.start - b.start,
  );
