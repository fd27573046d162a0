import './export.css';
import { type ReactNode, useState } from 'react';
import { keepFocus } from '../keep-focus.ts';
import { useApp } from '../store.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { Tabs } from '../widgets/tabs.tsx';
import { type Kind, presentMoment, useKind } from './choices.ts';
import { CodeForm } from './code-form.tsx';
import { FootageForm } from './footage-form.tsx';
import { PageForm } from './page-form.tsx';

const tabs: { id: Kind; content: string }[] = [
  { id: 'image', content: 'Image' },
  { id: 'clip', content: 'Video' },
  { id: 'page', content: 'Page and file' },
  { id: 'code', content: 'Code' },
];

export default function ExportDialog(): ReactNode {
  const kind = useKind();
  const [moment] = useState(presentMoment);
  const [busy, setBusy] = useState(false);
  return (
    <Dialog title="Export" onClose={() => useApp.setState({ dialog: undefined })} guarded={busy}>
      <div ref={keepFocus} className="export">
        <fieldset className="kinds" disabled={busy}>
          <Tabs
            label="What to export"
            tabs={tabs}
            chosen={kind}
            onChoose={(id) => useKind.setState(id, true)}
          />
        </fieldset>
        {kind === 'page' ? (
          <PageForm />
        ) : kind === 'code' ? (
          <CodeForm moment={moment} />
        ) : (
          <FootageForm key={kind} clip={kind === 'clip'} moment={moment} onBusy={setBusy} />
        )}
      </div>
    </Dialog>
  );
}
