import './bar.css';
import { Command, Download, FilePlus2, Keyboard, LayoutGrid, LibraryBig } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { limits } from '../../sketch/limits.ts';
import { actions, tooltip } from '../actions.ts';
import { showExport } from '../export/choices.ts';
import { SaveButton } from '../files/save-button.tsx';
import { SavingSign } from '../library/sign.tsx';
import { changeSketch, useApp } from '../store.ts';
import { Button, IconButton } from '../widgets/button.tsx';
import { Open } from './open.tsx';
import { Share } from './share.tsx';

export function Bar(): ReactNode {
  return (
    <>
      <h1>
        <img src="icon.svg" alt="" />
        <span className="label">Fractile</span>
      </h1>
      <Title />
      <SavingSign />
      <SaveButton />
      <nav aria-label="Sketches and commands">
        <Button icon={LayoutGrid} label="Presets" onClick={actions.presets.run} />
        <Button icon={LibraryBig} label="Library" onClick={actions.library.run} />
        <Button icon={FilePlus2} label="New" onClick={actions.blank.run} />
        <Open />
        <Button icon={Download} label="Export" onClick={() => showExport()} />
        <IconButton
          icon={Command}
          label="Commands"
          title={tooltip(actions.palette)}
          onClick={actions.palette.run}
        />
        <IconButton
          id="shortcuts-button"
          icon={Keyboard}
          label="Keyboard shortcuts"
          title={tooltip(actions.shortcuts)}
          onClick={actions.shortcuts.run}
        />
      </nav>
      <Share />
    </>
  );
}

function Title(): ReactNode {
  const title = useApp(({ sketch }) => sketch.title);
  useEffect(() => {
    document.title = `${title || 'Untitled'} · Fractile`;
  }, [title]);
  return (
    <input
      type="text"
      className="title"
      aria-label="Sketch title"
      placeholder="Untitled"
      maxLength={limits.title}
      spellCheck={false}
      value={title}
      onChange={({ target }) => changeSketch({ title: target.value })}
    />
  );
}
