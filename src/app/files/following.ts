import { create } from 'zustand';
import { sketchFileText } from '../../sketch/open-files.ts';
import { rebased } from '../../sketch/rebase.ts';
import { type Served, type ServedFile, servedRoutes } from '../../sketch/served.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { presentSources, sourceNames } from '../../sketch/sources.ts';
import { writeLocal } from '../../storage/local.ts';
import { replaceSource } from '../editing.ts';
import { useSaving } from '../library/saving.ts';
import { open } from '../navigation.ts';
import { arrival } from '../started.ts';
import { changeSketch, showAlert, useApp } from '../store.ts';
import { type Kept, keptKey, withWork } from './kept.ts';

/** Keeps the page in step with the files that `fractile a.frag` serves. */

export const servedFiles = arrival.served !== undefined;

/** `opening` is that of the store while it shows these files, and not some other sketch. */
export const useDisk = create<Served & { opening: number }>(() => ({
  id: '',
  files: [],
  sketch: arrival.sketch,
  ...arrival.served,
  opening: 0,
}));

/** The sketch as the page last showed these files, and the id of its record. */
let work = arrival.sketch;
let workId = arrival.record?.id;

/** Notes where the library has this work, for the next visit to these files. */
function remember(): void {
  const { sketch, opening } = useApp.getState();
  const { place } = useSaving.getState();
  const disk = useDisk.getState();
  if (opening !== disk.opening) {
    // Back, or the library, has returned to it.
    if (place && place.id === workId) useDisk.setState({ opening });
    return;
  }
  work = sketch;
  if (!place) return;
  workId = place.id;
  const { files } = disk;
  const texts = Object.fromEntries(files.map(({ source }) => [source, undefined]));
  // A sketch file holds all of the work itself.
  const base = files[0]!.source && {
    ...disk.sketch,
    sources: { ...disk.sketch.sources, ...texts },
  };
  const kept: Kept = { place, base: { files, sketch: base } };
  writeLocal(keptKey(disk), JSON.stringify(kept));
}

function openFiles(sketch: Sketch): void {
  open(sketch);
  useDisk.setState({ opening: useApp.getState().opening });
}

const textOf = (sketch: Sketch, { source }: ServedFile): string =>
  source ? sketch.sources[source]! : sketchFileText(sketch);

/** The files that the page has changed. */
export function unsaved(sketch: Sketch, disk: Served): ServedFile[] {
  return sketch === disk.sketch
    ? []
    : disk.files.filter((file) => textOf(sketch, file) !== textOf(disk.sketch, file));
}

/** What was last sent for each file. Its echo must not undo the keys that were pressed since. */
const sent = new Map<string, string>();

function receive(next: Served): void {
  const before = useDisk.getState();
  const { sketch, opening, alert } = useApp.getState();
  // The command was started again, with other files.
  if (next.id !== before.id) return location.reload();
  useDisk.setState({ fault: undefined, ...next });
  if (next.fault) return showAlert(next.fault);
  if (alert === before.fault) showAlert(undefined);
  const changed = next.files.filter((file, index) => {
    const isEcho = sent.get(file.name) === textOf(next.sketch, file);
    if (file.version === before.files[index]?.version) return false;
    sent.delete(file.name);
    return !isEcho;
  });
  if (changed.length === 0) return;
  // The user has opened another sketch.
  if (opening !== before.opening) return openFiles(withWork(next, work, before.sketch));

  const lost = changed.find(
    (file) => ![before, next].some((disk) => textOf(disk.sketch, file) === textOf(sketch, file)),
  );
  const isWhole = !changed[0]!.source;
  if (
    isWhole &&
    (lost || presentSources(sketch.sources).join() !== presentSources(next.sketch.sources).join())
  ) {
    // Undo does not reach all of a sketch, but Back does.
    openFiles(next.sketch);
  } else {
    // New code may expect another scene, and gets it unless the user has set their own.
    const settings = isWhole
      ? { dialect: undefined, lesson: undefined, leftOut: undefined, ...next.sketch }
      : rebased(sketch, before.sketch, next.sketch);
    changeSketch({ ...settings, sources: sketch.sources });
    for (const source of sourceNames) {
      const text = next.sketch.sources[source];
      // A stage that stands in for a missing file follows too, until the user edits it.
      const follows =
        isWhole ||
        changed.some((file) => file.source === source) ||
        sketch.sources[source] === before.sketch.sources[source];
      if (follows && text !== undefined && text !== sketch.sources[source])
        replaceSource(source, text);
    }
  }
  if (lost) {
    showAlert(
      `${lost.name} changed on disk, and has replaced what you had not saved here. ${isWhole ? 'Back' : 'Undo'} returns to it.`,
    );
  }
}

const gone =
  'The fractile command is no longer running, so this page cannot follow or save its files.';

export function followFiles(): void {
  if (!servedFiles) return;
  const { notice } = useDisk.getState();
  if (notice) showAlert(notice);
  remember();
  useApp.subscribe(({ sketch }, before) => sketch !== before.sketch && remember());
  useDisk.subscribe(remember);
  // Each start of the command opens a tab, and a browser allows six connections to one server, so
  // only tabs in view keep one. The server begins each with the files as they are.
  let events: EventSource | undefined;
  function connect(): void {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(servedRoutes.events);
    events.onmessage = ({ data }) => receive(JSON.parse(data));
    events.onerror = () => {
      if (useDisk.getState().fault !== gone) receive({ ...useDisk.getState(), fault: gone });
    };
  }
  connect();
  document.addEventListener('visibilitychange', connect);
  // Leaving ends the stream, which is no fault.
  addEventListener('pagehide', () => events?.close());
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

async function save(): Promise<void> {
  const { sketch, opening } = useApp.getState();
  const disk = useDisk.getState();
  if (opening !== disk.opening)
    return showAlert(
      `This sketch is not ${disk.files[0]!.name}, so it was not saved there. Reload to return to the file, or use Export.`,
    );
  for (const file of unsaved(sketch, disk)) {
    const body = textOf(sketch, file);
    sent.set(file.name, body);
    const response = await fetch(servedRoutes.file + disk.files.indexOf(file), {
      method: 'PUT',
      headers: { 'If-Match': file.version },
      body,
    }).catch(() => undefined);
    if (response?.ok) receive(await response.json());
    else {
      sent.delete(file.name);
      showAlert(response ? await response.text() : gone);
    }
  }
}

let saving = Promise.resolve();

/** Each save waits for the one before, whose version it must name. */
export const saveFiles = (): void => void (saving = saving.then(save));
