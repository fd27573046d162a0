import './drawer.css';
import './fields/fields.css';
import { ChevronDown, ChevronUp, Redo2, Undo2 } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { type Action, actions, tooltip } from '../actions.ts';
import { Handles } from '../handles/handles.tsx';
import { InspectPanel } from '../inspect/panel.tsx';
import { drawerRange } from '../preferences.ts';
import { useSettingsHistory } from '../settings-history.ts';
import { prefer, useApp } from '../store.ts';
import { IconButton } from '../widgets/button.tsx';
import { Slot } from '../widgets/slot.tsx';
import { Splitter } from '../widgets/splitter.tsx';
import { Tabs } from '../widgets/tabs.tsx';
import { ChannelsPanel } from './channels/panel.tsx';
import { Requests } from './channels/requests.tsx';
import { useSockets } from './channels/samplers.ts';
import { GeometryPanel } from './geometry/panel.tsx';
import { type Panel, panels, showPanel, useDrawer } from './state.ts';
import { TransformPanel } from './transform/panel.tsx';
import { toggleHandles, TransformTools } from './transform/tools.tsx';
import { UniformsPanel } from './uniforms/panel.tsx';

const contents: Record<Panel, ComponentType> = {
  Uniforms: UniformsPanel,
  Transform: TransformPanel,
  Geometry: GeometryPanel,
  Channels: ChannelsPanel,
  Inspect: InspectPanel,
};

/** Brings a panel into view, even from behind the code, and gives one of its elements. */
function reach(panel: Panel, id: string): HTMLElement | null {
  prefer({ overlay: false });
  flushSync(() => showPanel(panel));
  return document.getElementById(id);
}

function press(id: string): void {
  const button = reach('Transform', id);
  button?.focus();
  button?.click();
}

export const drawerActions: Action[] = [
  ...panels.map((panel) => ({
    label: `Show the ${panel} panel`,
    run: () => reach(panel, `tab-${panel}`)?.focus(),
  })),
  { label: 'Add a transform step', run: () => press('add-step') },
  { label: 'Show or hide the handles', run: toggleHandles },
  { label: 'Copy the matrix as GLSL', run: () => press('copy-GLSL') },
  { label: 'Copy the matrix as gl-matrix calls', run: () => press('copy-gl-matrix') },
];

export function Drawer(): ReactNode {
  const open = useApp(({ preferences }) => preferences.drawerOpen);
  const opening = useApp((state) => state.opening);
  const panel = useDrawer((state) => state.panel);
  const hasChannels = useSockets().length > 0;
  const offered = panels.filter((id) => id !== 'Channels' || hasChannels || id === panel);
  const Contents = contents[panel];
  return (
    <>
      <Height />
      <Slot id="over-stage">
        <Handles />
        <Requests />
      </Slot>
      <div className="drawer">
        <div className="drawer-bar">
          <Tabs
            label="Panels"
            tabs={offered.map((id) => ({ id, content: id }))}
            chosen={open ? panel : undefined}
            onChoose={showPanel}
          />
          {open && panel === 'Transform' && (
            <div className="tools">
              <TransformTools />
            </div>
          )}
          <div className="history">
            <History />
          </div>
          <IconButton
            icon={open ? ChevronDown : ChevronUp}
            label={open ? 'Hide the panels' : 'Show the panels'}
            aria-expanded={open}
            onClick={actions.drawer.run}
          />
        </div>
        {open && (
          <div key={`${opening} ${panel}`} role="tabpanel" aria-labelledby={`tab-${panel}`}>
            <Contents />
          </div>
        )}
      </div>
    </>
  );
}

function Height(): ReactNode {
  const height = useApp(({ preferences }) => preferences.drawerHeight);
  return (
    <Splitter
      label="Height of the panels"
      orientation="horizontal"
      value={height}
      range={drawerRange}
      onChange={(drawerHeight) => prefer({ drawerHeight, drawerOpen: true })}
    />
  );
}

function History(): ReactNode {
  const { past, future } = useSettingsHistory();
  const buttons = [
    { icon: Undo2, action: actions.undo, steps: past },
    { icon: Redo2, action: actions.redo, steps: future },
  ];
  return buttons.map(({ icon, action, steps }) => (
    <IconButton
      key={action.label}
      icon={icon}
      label={action.label}
      title={tooltip(action)}
      disabled={steps.length === 0}
      onClick={action.run}
    />
  ));
}
