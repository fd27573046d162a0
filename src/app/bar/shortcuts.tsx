import { Fragment, type ReactNode, useEffect, useState } from 'react';
import type { Shortcut } from '../../editor/keys.ts';
import { type Action, actions } from '../actions.ts';
import { editorShortcuts, editorsLoaded } from '../editing.ts';
import { keyCaps } from '../keys.ts';
import { useApp } from '../store.ts';
import { Dialog } from '../widgets/dialog.tsx';

const everywhere = Object.values<Action>(actions).flatMap(({ label, keys }) =>
  keys ? [{ label, presses: [keys] }] : [],
);

/** The lists are read from what binds the keys, so they cannot drift from it. */
export function Shortcuts(): ReactNode {
  return (
    useApp(({ dialog }) => dialog === 'shortcuts') && (
      <Dialog title="Keyboard shortcuts" onClose={() => useApp.setState({ dialog: undefined })}>
        <div className="shortcuts" tabIndex={0} role="group" aria-label="Lists of shortcuts">
          <List title="Anywhere" shortcuts={everywhere} />
          <InTheCode />
        </div>
      </Dialog>
    )
  );
}

function InTheCode(): ReactNode {
  const [lists, setLists] = useState(editorShortcuts);
  useEffect(() => void editorsLoaded.then(() => setLists(editorShortcuts)), []);
  return Object.entries(lists).map(([title, shortcuts]) => (
    <List key={title} title={title} shortcuts={shortcuts} />
  ));
}

function List({ title, shortcuts }: { title: string; shortcuts: Shortcut[] }): ReactNode {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {shortcuts.map(({ label, presses }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {presses.map((keys, index) => (
                <Fragment key={index}>
                  {index > 0 && ' then '}
                  {keyCaps(keys).map((cap) => (
                    <kbd key={cap}>{cap}</kbd>
                  ))}
                </Fragment>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
