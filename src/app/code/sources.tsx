import './code.css';
import { Layers2, Pipette, Rows2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useShallow } from 'zustand/shallow';
import {
  presentSources,
  sourceLabels,
  type SourceName,
  sourceNames,
} from '../../sketch/sources.ts';
import { type Action, actions, tooltip } from '../actions.ts';
import { startEditing } from '../editing.ts';
import { phone } from '../preferences.ts';
import { presetOf } from '../presets.ts';
import { useProblems } from '../problems.ts';
import { prefer, useApp } from '../store.ts';
import { Button, IconButton } from '../widgets/button.tsx';
import { Tabs } from '../widgets/tabs.tsx';
import { PassMenu } from './pass-menu.tsx';
import { PassThumbnail } from './pass-thumbnail.tsx';

export function SourceTabs(): ReactNode {
  const stacked = useApp(({ preferences }) => preferences.stacked);
  const overlay = useApp(({ preferences }) => preferences.overlay);
  return (
    <>
      {stacked ? <Heading source="vertex" /> : <Choice />}
      <PassMenu />
      <span className="spacer" />
      <Button
        id="probe-button"
        icon={Pipette}
        label="Probe"
        title={tooltip({
          ...actions.probe,
          label: 'Show the value of the selected code at every pixel',
        })}
        onClick={actions.probe.run}
      />
      <IconButton
        icon={Rows2}
        label={actions.stacked.label}
        aria-pressed={stacked}
        onClick={actions.stacked.run}
      />
      <IconButton
        id="overlay-button"
        icon={Layers2}
        label={actions.overlay.label}
        aria-pressed={overlay}
        onClick={actions.overlay.run}
      />
    </>
  );
}

/** When stacked, the vertex source is above, and one of the others below. */
export function SourceEditors({ palette }: { palette: Action[] }): ReactNode {
  const front = useApp((state) => state.front);
  const lower = useLower();
  const stacked = useApp(({ preferences }) => preferences.stacked);
  const many = useApp(({ sketch }) => presentSources(sketch.sources).length > 2);
  useEffect(() => void startEditing(palette), [palette]);

  const pane = (source: SourceName): ReactNode => (
    <div
      key={source}
      id={`source-${source}`}
      className={`source ${source}`}
      hidden={stacked ? source !== 'vertex' && source !== lower : source !== front}
      onFocus={() => entered(source)}
    />
  );
  return (
    <>
      {pane('vertex')}
      {stacked && (
        <div className="lower-tabs">{many ? <Choice lower /> : <Heading source="fragment" />}</div>
      )}
      {sourceNames.slice(1).map(pane)}
    </>
  );
}

function entered(front: SourceName): void {
  useApp.setState({ front });
  // There the panels would hide the caret, or the command palette.
  if (phone.matches && useApp.getState().preferences.drawerOpen) prefer({ drawerOpen: false });
}

let lastLower: SourceName = 'fragment';

/** The source other than the vertex one that was last in front. */
function useLower(): SourceName {
  return useApp(({ front, sketch }) => {
    if (front !== 'vertex') lastLower = front;
    return sketch.sources[lastLower] === undefined ? 'fragment' : lastLower;
  });
}

function Choice({ lower }: { lower?: boolean }): ReactNode {
  const sources = useApp(useShallow(({ sketch }) => presentSources(sketch.sources)));
  const [front, lowerFront] = [useApp((state) => state.front), useLower()];
  return (
    <Tabs
      label="Sources"
      tabs={sources.slice(lower ? 1 : 0).map((id) => ({ id, content: <Name source={id} /> }))}
      chosen={lower ? lowerFront : front}
      onChoose={(source) => useApp.setState({ front: source })}
    />
  );
}

function Heading({ source }: { source: SourceName }): ReactNode {
  return (
    <h2 className="source-heading">
      <Name source={source} />
    </h2>
  );
}

function Name({ source }: { source: SourceName }): ReactNode {
  const [word, letter] = sourceLabels[source].split(' ');
  const errors = useProblems(
    ({ problems }) =>
      problems.filter((one) => one.source === source && one.severity === 'error').length,
  );
  const taught = useApp(
    ({ sketch, front }) =>
      source === 'vertex' && front !== source && presetOf(sketch)?.section === 'Transforms',
  );
  return (
    <>
      <PassThumbnail source={source} />
      {/* Among many tabs, a buffer goes by its letter. */}
      <span>
        {letter && <span className="kind">{word} </span>}
        {letter ?? word}
      </span>
      {taught && errors === 0 && (
        <span className="taught" title="This lesson is about the vertex shader" aria-hidden />
      )}
      <span className="badge" hidden={errors === 0}>
        {errors}
        <span className="unseen">{errors === 1 ? ' error' : ' errors'}</span>
      </span>
    </>
  );
}
