import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/controls.css';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { actions, listenForShortcuts } from './actions.ts';
import { Alert } from './bar/alert.tsx';
import { Bar } from './bar/bar.tsx';
import { Shortcuts } from './bar/shortcuts.tsx';
import { Note } from './code/note.tsx';
import { ProblemList } from './code/problem-list.tsx';
import { SourceEditors, SourceTabs } from './code/sources.tsx';
import { Drawer, drawerActions } from './drawer/drawer.tsx';
import { Export } from './export/export.tsx';
import { followFiles } from './files/following.ts';
import { Gallery } from './gallery/gallery.tsx';
import { InspectOverlay } from './inspect/overlay.tsx';
import { inspectActions, startInspecting } from './inspect/start.ts';
import { keepFocus } from './keep-focus.ts';
import { Library } from './library/library.tsx';
import { startSaving } from './library/saving.ts';
import { captureInPauses } from './library/thumbnail.ts';
import { followHistory } from './navigation.ts';
import { keepOffline } from './offline.ts';
import { acceptDrops, acceptPastes } from './opening.ts';
import { splitRange } from './preferences.ts';
import { followProblems } from './problems.ts';
import { Notice } from './stage/status.tsx';
import { Transport } from './stage/transport.tsx';
import { prefer, useApp } from './store.ts';
import { Contained } from './widgets/contained.tsx';
import { Slot } from './widgets/slot.tsx';
import { Splitter } from './widgets/splitter.tsx';

const palette = [...Object.values(actions), ...drawerActions, ...inspectActions].filter(
  (action) => action !== actions.palette,
);

function Split(): ReactNode {
  const value = useApp(({ preferences }) => preferences.split);
  return (
    <Splitter
      label="Width of the picture"
      orientation="vertical"
      value={value}
      range={splitRange}
      onChange={(split) => prefer({ split })}
    />
  );
}

startSaving();
captureInPauses();
followHistory();
followProblems();
startInspecting();
acceptDrops();
acceptPastes();
listenForShortcuts();
for (const id of ['bar', 'view', 'below', 'root']) keepFocus(document.getElementById(id));
followFiles();
void keepOffline();

createRoot(document.getElementById('root')!).render(
  <>
    <Slot id="bar">
      <Bar />
    </Slot>
    <Slot id="over-stage">
      <Notice />
      <InspectOverlay />
    </Slot>
    <Slot id="transport">
      <Transport />
    </Slot>
    <Slot id="drawer">
      <Drawer />
    </Slot>
    <Slot id="split">
      <Split />
    </Slot>
    <Slot id="tabs">
      <SourceTabs />
    </Slot>
    <Slot id="editors">
      <SourceEditors palette={palette} />
    </Slot>
    <Slot id="below">
      <ProblemList />
      <Note />
    </Slot>
    <Contained>
      <Gallery />
      <Library />
      <Export />
      <Shortcuts />
    </Contained>
    <Alert />
  </>,
);
