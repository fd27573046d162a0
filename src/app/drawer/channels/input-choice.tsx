import type { ReactNode } from 'react';
import { inputLabel } from '../../../sketch/channels/describe.ts';
import { isCube } from '../../../sketch/channels/kinds.ts';
import { patternNames } from '../../../sketch/channels/patterns.ts';
import type { ChannelInput } from '../../../sketch/channels/schema.ts';
import { passNames, type Sources } from '../../../sketch/sources.ts';
import { useApp } from '../../store.ts';
import { setChannel } from './editing.ts';
import type { Socket } from './samplers.ts';

const generated = patternNames.map((pattern): ChannelInput => ({ kind: 'generated', pattern }));

const groupsFor = (sources: Sources): Record<string, ChannelInput[]> => ({
  Passes: passNames
    .filter((pass) => sources[pass] !== undefined)
    .map((pass) => ({ kind: 'pass', pass })),
  Generated: generated.filter((input) => !isCube(input)),
  Cubemaps: generated.filter(isCube),
  'From outside': [
    { kind: 'keyboard' },
    { kind: 'microphone' },
    { kind: 'webcam' },
    { kind: 'address', url: '' },
  ],
});

export function InputChoice({ socket: { channel, declared } }: { socket: Socket }): ReactNode {
  const sources = useApp(({ sketch }) => sketch.sources);
  const label = (input: ChannelInput): string => inputLabel(input, channel.pass);
  const fits = (input: ChannelInput): boolean =>
    !declared || declared.supplied || isCube(input) === (declared.type === 'samplerCube');
  const groups = Object.entries(groupsFor(sources)).map(
    ([name, all]) => [name, all.filter(fits)] as const,
  );
  const offered: ChannelInput[] = [{ kind: 'none' }, ...groups.flatMap(([, inputs]) => inputs)];
  const present = offered.findIndex(
    (input) => input.kind === channel.input.kind && label(input) === label(channel.input),
  );
  const option = (input: ChannelInput): ReactNode => (
    <option key={label(input)} value={offered.indexOf(input)}>
      {label(input)}
    </option>
  );
  return (
    <select
      aria-label={`Input of ${channel.sampler}`}
      value={present}
      onChange={({ target }) => setChannel({ ...channel, input: offered[Number(target.value)]! })}
    >
      {present < 0 && <option value={-1}>{label(channel.input)}</option>}
      {option(offered[0]!)}
      {groups.map(
        ([name, inputs]) =>
          inputs.length > 0 && (
            <optgroup key={name} label={name}>
              {inputs.map(option)}
            </optgroup>
          ),
      )}
    </select>
  );
}
