import '../gallery/gallery.css';
import './library.css';
import { Download, LibraryBig, TriangleAlert, Undo2, Upload } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useRef, useState } from 'react';
import type { Listed } from '../../storage/library.ts';
import type { SketchRecord } from '../../storage/record.ts';
import { actions } from '../actions.ts';
import { useApp } from '../store.ts';
import { Button } from '../widgets/button.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { backUp, restoreBackup } from './backups.ts';
import { RecordCard, UnreadableCard } from './card.tsx';
import { Persistence } from './persistence.tsx';
import { saveNow, useSaving } from './saving.ts';
import { refresh, undoDelete, useShelf } from './shelf.ts';
import { captureThumbnail } from './thumbnail.ts';
import { Versions } from './versions.tsx';

export function Library(): ReactNode {
  return useApp(({ dialog }) => dialog === 'library') && <LibraryDialog />;
}

function LibraryDialog(): ReactNode {
  const [query, setQuery] = useState('');
  const [versionsOf, setVersionsOf] = useState<SketchRecord>();
  const failure = useSaving((saving) => saving.failure);

  useEffect(() => {
    void saveNow().then(refresh).then(captureThumbnail).then(refresh);
    // Another tab may have changed the library meanwhile.
    addEventListener('focus', refresh);
    const stop = useSaving.subscribe((now, before) => now.failure === before.failure || refresh());
    return () => {
      stop();
      removeEventListener('focus', refresh);
      useShelf.setState({ listing: undefined, notice: undefined });
    };
  }, []);

  const search = (
    <input
      type="search"
      className="library-search"
      aria-label="Search the library"
      placeholder="Search titles and code"
      value={query}
      onChange={({ target }) => {
        setQuery(target.value);
        setVersionsOf(undefined);
      }}
    />
  );
  return (
    <Dialog title="Library" tools={search} onClose={() => useApp.setState({ dialog: undefined })}>
      <div className="library">
        {failure && (
          <div className="not-saving">
            <TriangleAlert aria-hidden />
            <p>
              <strong>Your latest changes are not saved.</strong> {failure} Fractile keeps trying.
            </p>
            <Button
              className="outlined"
              icon={Download}
              label="Download this sketch"
              onClick={actions.download.run}
            />
          </div>
        )}
        {versionsOf ? (
          <Versions record={versionsOf} onBack={() => setVersionsOf(undefined)} />
        ) : (
          <Cards query={query} onVersions={setVersionsOf} />
        )}
        <Footer />
      </div>
    </Dialog>
  );
}

function matches({ record }: Listed, words: string[]): boolean {
  if (words.length === 0) return true;
  if (!record.ok) return false;
  const { title, sources } = record.value.sketch;
  const text = [title, ...Object.values(sources)].join('\n').toLowerCase();
  return words.every((word) => text.includes(word));
}

function Cards(props: { query: string; onVersions(record: SketchRecord): void }): ReactNode {
  const listing = useShelf((shelf) => shelf.listing);
  const failing = useSaving(({ failure }) => failure !== undefined);
  const query = useDeferredValue(props.query).trim();
  if (!listing) return <div className="empty" />;
  if (!listing.ok) return <Empty title="The library cannot be read">{listing.message}</Empty>;
  if (listing.value.length === 0) {
    return (
      <Empty title="No sketches yet">
        {failing
          ? 'Yours will be here once saving works.'
          : 'Change any sketch, and it is saved here by itself.'}
      </Empty>
    );
  }
  const words = query.toLowerCase().match(/\S+/g) ?? [];
  const found = listing.value.filter((item) => matches(item, words));
  if (found.length === 0)
    return <Empty title="Nothing found">No title or code has “{query}”.</Empty>;
  return (
    <ul className="cards" aria-label="Saved sketches">
      {found.map(({ id, record, thumbnail }) =>
        record.ok ? (
          <RecordCard
            key={id}
            record={record.value}
            thumbnail={thumbnail}
            onVersions={() => props.onVersions(record.value)}
          />
        ) : (
          <UnreadableCard key={id} id={id} why={record.message} />
        ),
      )}
    </ul>
  );
}

function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <p className="empty">
      <LibraryBig aria-hidden />
      <strong>{title}</strong>
      <span>{children}</span>
    </p>
  );
}

function Footer(): ReactNode {
  const notice = useShelf((shelf) => shelf.notice);
  const deleted = useShelf((shelf) => shelf.deleted.at(-1));
  const picker = useRef<HTMLInputElement>(null);
  const undo = useRef<HTMLButtonElement>(null);
  // The button that was pressed has gone with its card.
  useEffect(() => undo.current?.focus(), [deleted]);
  return (
    <footer>
      <div className="news" aria-live="polite">
        {notice && (
          <p {...(notice.failed && { className: 'fault', role: 'alert' })}>{notice.text}</p>
        )}
        {deleted && (
          <div className="row">
            <p className="name">Deleted “{deleted.title}”.</p>
            <Button
              ref={undo}
              className="outlined"
              icon={Undo2}
              label="Undo"
              onClick={() => undoDelete(deleted)}
            />
          </div>
        )}
        {!notice && !deleted && <Persistence />}
      </div>
      <Button className="outlined" icon={Download} label="Back up" onClick={backUp} />
      <Button
        className="outlined"
        icon={Upload}
        label="Restore…"
        onClick={() => picker.current!.click()}
      />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files!;
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
          if (file) void restoreBackup(file);
        }}
      />
    </footer>
  );
}
