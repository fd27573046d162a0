import {
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  ChevronUp,
  FileCode2,
  Pipette,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { actions, presetAfter } from '../actions.ts';
import { showPanel } from '../drawer/state.ts';
import { probeRange } from '../inspect/probing.ts';
import { useInspect } from '../inspect/state.ts';
import { presetOf, presets } from '../presets.ts';
import { useApp } from '../store.ts';
import { IconButton } from '../widgets/button.tsx';

/** What to notice in the preset that the sketch grew from, and the way through the course. */
export function Note(): ReactNode {
  const preset = useApp(({ sketch }) => presetOf(sketch));
  const open = useApp(({ preferences }) => preferences.noteOpen);
  if (!preset) return null;
  const section = presets.filter((other) => other.section === preset.section);
  return (
    <section className="note">
      <header>
        <h2>{preset.section}</h2>
        <span className="none">
          {section.findIndex(({ id }) => id === preset.id) + 1} of {section.length}
        </span>
        <span className="spacer" />
        <button type="button" disabled={!presetAfter(-1)} onClick={actions.previous.run}>
          <ChevronLeft aria-hidden /> Previous
        </button>
        <button type="button" disabled={!presetAfter(1)} onClick={actions.next.run}>
          Next <ChevronRight aria-hidden />
        </button>
        <IconButton
          icon={open ? ChevronDown : ChevronUp}
          label={open ? 'Hide the note' : 'Show the note'}
          onClick={actions.note.run}
        />
      </header>
      {open && (
        <div key={preset.id} tabIndex={0}>
          <p>{withCode(preset.note)}</p>
          <p>
            <strong>Try:</strong> {withCode(preset.try)}{' '}
            {preset.section === 'Transforms' && (
              <button
                type="button"
                className="outlined offer"
                onClick={() => useApp.setState({ front: 'vertex' })}
              >
                <FileCode2 aria-hidden /> See the vertex shader
              </button>
            )}
            {preset.probe && <ProbeOffer code={preset.probe} />}
          </p>
        </div>
      )}
    </section>
  );
}

/** Gone once the user has edited that code away. */
function ProbeOffer({ code }: { code: string }): ReactNode {
  const start = useApp(({ sketch }) => sketch.sources.fragment.lastIndexOf(code));
  const probe = (): void => {
    probeRange({ source: 'fragment', start, end: start + code.length });
    useInspect.setState({ page: 'Pixel' });
    showPanel('Inspect');
  };
  return (
    start >= 0 && (
      <button type="button" className="outlined offer" onClick={probe}>
        <Pipette aria-hidden /> See <code>{code}</code>
      </button>
    )
  );
}

function withCode(text: string): ReactNode[] {
  return text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}
