import { survey } from '../../dialects/survey.ts';
import { type Call, ungrouped, walk } from '../../glsl/ast.ts';
import { checkShader } from '../../glsl/check.ts';
import { takes } from '../../glsl/checker/calls.ts';
import { parseShader } from '../../glsl/parse.ts';
import { typeNamed, unknownType } from '../../glsl/types.ts';
import { type Code, type Pass, passesOf } from '../../plan/passes.ts';
import { declaredSamplers } from '../../plan/samplers.ts';
import { channelOf } from './defaults.ts';
import { samePlace } from './edit.ts';
import { isCube } from './kinds.ts';
import type { Channel } from './schema.ts';
import { shadertoyInput } from './stand-ins.ts';

/** Shadertoy's code does not say which channels are cubemaps. Only the way it reads them does. */

const otherKind = new Map([
  ['sampler2D', typeNamed('samplerCube')!],
  ['samplerCube', typeNamed('sampler2D')!],
]);

/** The supplied samplers that no call can take as they are, and some call could as the other kind. */
function misread({ fragment: unit, dialect }: Pass): string[] {
  if (dialect !== 'shadertoy') return [];
  const shader = checkShader(parseShader(unit.text, 'fragment'));
  const namesIn = ({ args }: Call): string[] =>
    args.map(ungrouped).map((arg) => (arg.kind === 'identifier' ? arg.name : ''));
  const taken = new Set<string>();
  walk(shader.declarations, (node) => {
    // This one takes any sampler.
    if (node.kind !== 'call' || node.callee.name === 'textureSize') return;
    if (shader.types.get(node) !== unknownType) for (const name of namesIn(node)) taken.add(name);
  });
  const samplers = declaredSamplers(shader, unit).filter(
    ({ name, type, supplied }) => supplied && otherKind.has(type) && !taken.has(name),
  );
  return samplers.flatMap(({ name, type }) => {
    const helps = shader.findings.some((finding) => {
      if (finding.kind !== 'overload') return false;
      const at = namesIn(finding.node).indexOf(name);
      const types = finding.node.args.map((arg) => shader.types.get(arg)!);
      return (
        at >= 0 &&
        finding.candidates.some((one) => takes(one, types.with(at, otherKind.get(type)!)))
      );
    });
    return helps ? name : [];
  });
}

/** The user's own choice is never overruled. */
const isOpen = ({ input }: Channel): boolean =>
  input.kind === 'none' || (input.kind === 'generated' && input.standIn !== undefined);

/**
 * Gives a stand-in to each channel that the code reads as a cubemap, and takes it from each that the
 * code reads as an image. With nothing to change, it returns the very same list.
 */
export function fitCubemaps(code: Code): Channel[] {
  let { channels } = code;
  if (!Object.values(code.sources).some((text) => survey(text ?? '').has('iChannel[0-3]')))
    return channels;
  const changed: Channel[] = [];
  // One wrong lookup hides those that use its result, so each change is followed by another look.
  for (;;) {
    const wrong = passesOf({ ...code, channels })
      .flatMap((pass) => misread(pass).map((name) => channelOf(channels, pass.name, name)))
      .filter((channel) => isOpen(channel) && !changed.some((one) => samePlace(one, channel)));
    if (wrong.length === 0) return channels;
    changed.push(...wrong);
    const skies = wrong
      .filter(({ input }) => !isCube(input))
      .map((channel): Channel => {
        return { ...channel, input: shadertoyInput('cubemap', '')!, filter: 'mipmap' };
      });
    channels = [...channels.filter((channel) => !wrong.includes(channel)), ...skies];
  }
}
