import { detect, dialects } from '../dialects/detect.ts';
import type { SamplerType, Surveys, Wrapping } from '../dialects/dialect.ts';
import type { DialectName } from '../dialects/names.ts';
import { survey } from '../dialects/survey.ts';
import { isCube } from '../sketch/channels/kinds.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { type PassName, passNames, type SourceName, type Sources } from '../sketch/sources.ts';
import { type Piece, Unit } from './unit.ts';

const codeParts = ['sources', 'channels', 'dialect', 'leftOut'] as const;

/** All of a sketch that decides what is compiled. */
export type Code = Pick<Sketch, (typeof codeParts)[number]>;

export interface Pass {
  name: PassName;
  dialect: DialectName;
  fragment: Unit;
  /** A buffer has none: it gets the stock stage that fills the canvas. */
  vertex?: Unit;
}

export const sameCode = (a: Code, b: Code): boolean =>
  codeParts.every((part) => a[part] === b[part]);

/** The dialect that a pass is written in, going by its text alone. */
export const detectedDialect = (sources: Sources, source: PassName = 'fragment'): DialectName =>
  detect(surveysOf(sources, source));

/** Whether a new channel of a pass should start unflipped. */
export function readsTopDown({ sources, dialect }: Code, pass: PassName): boolean {
  const surveys = surveysOf(sources, pass);
  return dialects[dialect ?? detect(surveys)].readsTopDown?.(surveys) ?? false;
}

/** Leaves out the rest, and the bytes of images, since it is copied to the worker with each key. */
export function codeOf({ sources, channels, dialect, leftOut }: Code): Code {
  const light = channels.map(({ input, ...channel }) => {
    return { ...channel, input: 'data' in input ? { ...input, data: undefined } : input };
  });
  return { sources, channels: light, dialect, leftOut: leftOut && { ...leftOut, passes: [] } };
}

/** The passes in the order in which they are drawn. */
export function passesOf(code: Code): Pass[] {
  const { sources } = code;
  const { bufferMacros = [] } = dialects[code.dialect ?? detectedDialect(sources)];
  return passNames.flatMap((name, index): Pass[] => {
    if (sources[name] !== undefined) return [passOf(code, name, name)];
    const macro = bufferMacros[index];
    const { fragment } = surveysOf(sources, 'fragment');
    return macro && fragment.has('ifdef|defined', '\\(?', macro)
      ? [passOf(code, name, 'fragment', `#define ${macro}`)]
      : [];
  });
}

function surveysOf(sources: Sources, source: PassName): Surveys {
  const { common, vertex, [source]: text = '' } = sources;
  return {
    vertex: survey(source === 'fragment' ? vertex : ''),
    fragment: survey(common === undefined ? text : `${common}\n\n${text}`),
  };
}

function passOf(code: Code, name: PassName, source: PassName, prelude?: string): Pass {
  const { sources, channels, leftOut } = code;
  const surveys = surveysOf(sources, source);
  const dialect = code.dialect ?? detect(surveys);
  const { wrap } = dialects[dialect];
  const samplerType: SamplerType = (sampler) => {
    const isIt = (one: { pass: PassName; sampler: string }): boolean =>
      one.pass === name && one.sampler === sampler;
    if (leftOut?.volumes.some(isIt)) return 'sampler3D';
    return channels.some((one) => isIt(one) && isCube(one.input)) ? 'samplerCube' : 'sampler2D';
  };

  const wrapping = wrap?.('fragment', surveys, samplerType) ?? { prelude };
  const fragment = new Unit(
    'fragment',
    source,
    piecesOf(source, sources[source]!, wrapping, sources.common),
  );
  if (name !== 'fragment') return { name, dialect, fragment };
  const pieces = piecesOf('vertex', sources.vertex, wrap?.('vertex', surveys, samplerType) ?? {});
  return { name, dialect, fragment, vertex: new Unit('vertex', 'vertex', pieces) };
}

/** The prelude and Common go first, but after the source's own `#version`. */
function piecesOf(source: SourceName, text: string, wrapping: Wrapping, common?: string): Piece[] {
  const { modern, prelude, epilogue, includes } = wrapping;
  if (!prelude && common === undefined) return [{ text, source }];
  const pieces: Piece[] = [];
  let from = 0;
  const copyTo = (end: number): void => {
    pieces.push({ text: text.slice(from, end), source, from });
    from = end;
  };
  // Two line breaks, in case the text before ends in a line continuation.
  const supply = (added = ''): void => void pieces.push({ text: `\n\n${added}` });

  const { afterVersion } = survey(text);
  if (afterVersion > 0) copyTo(afterVersion);
  else if (modern) pieces.push({ text: '#version 300 es' });
  if (pieces.length > 0 || prelude) pieces.push({ text: `\n${prelude ?? ''}\n` });
  if (common !== undefined) {
    pieces.push({ text: common, source: 'common' });
    supply();
  }
  const directives = includes ? survey(text).find('#', 'include', '<', '\\w+', '>') : [];
  for (const { index, 0: directive } of directives) {
    const chunk = includes!.get(directive.slice(directive.indexOf('<') + 1, -1).trim());
    if (chunk === undefined) continue;
    copyTo(index);
    supply(`${chunk}\n// `);
  }
  copyTo(text.length);
  if (epilogue) supply(epilogue);
  return pieces;
}
