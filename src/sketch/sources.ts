import { count, limits } from './limits.ts';

export const bufferNames = ['bufferA', 'bufferB', 'bufferC', 'bufferD'] as const;
/** In the order in which they are drawn. The last goes to the canvas. */
export const passNames = [...bufferNames, 'fragment'] as const;
/** In the order of their tabs. */
export const sourceNames = ['vertex', 'common', ...passNames] as const;

export type BufferName = (typeof bufferNames)[number];
export type PassName = (typeof passNames)[number];
export type SourceName = (typeof sourceNames)[number];

export const sourceLabels: Record<SourceName, string> = {
  vertex: 'Vertex',
  common: 'Common',
  bufferA: 'Buffer A',
  bufferB: 'Buffer B',
  bufferC: 'Buffer C',
  bufferD: 'Buffer D',
  fragment: 'Fragment',
};

export const sourceLimitMessage = `A shader can have at most ${count(limits.source)} characters.`;

/** The editor keeps one kind of line ending and no byte order mark, and offsets must agree with it. */
export const withLineFeeds = (text: string): string =>
  text.replace(/^\uFEFF+/, '').replaceAll(/\r\n?/g, '\n');

export type Sources = Record<'vertex' | 'fragment', string> & Partial<Record<SourceName, string>>;

export const presentSources = (sources: Sources): SourceName[] =>
  sourceNames.filter((name) => sources[name] !== undefined);

export const sameSources = (a: Sources, b: Sources): boolean =>
  sourceNames.every((name) => a[name] === b[name]);
