import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { watchFile, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { shadertoyShaders } from '../dialects/shadertoy-json.ts';
import { decodeText, readShaderFile } from '../sketch/files.ts';
import { holdsJson, openFiles } from '../sketch/open-files.ts';
import { fail, type Failure, ok, type Result } from '../sketch/result.ts';
import type { Served } from '../sketch/served.ts';
import { readBytes } from './reading.ts';

/** Looking at a name, not at an open file, also sees a save by rename, a link's target and a network drive. */
const pollMs = 50;
/** An editor may empty or remove a file on its way to saving it. */
const graceMs = 500;

const versionOf = (bytes: Uint8Array): string => hash('sha256', bytes);

/** The one sketch that the named files make. */
export function readFiles(paths: string[]): Result<Served> {
  const read = [];
  for (const path of paths) {
    const bytes = readBytes(path);
    if (!bytes.ok) return bytes;
    read.push({ name: basename(path), bytes: bytes.value });
  }
  const opened = openFiles(read);
  if (!opened.ok) return opened;
  const files = read.map(({ name, bytes }) => {
    const text = decodeText(bytes);
    const shader = holdsJson(text, name) ? undefined : readShaderFile(name, text);
    return { name, source: shader?.ok ? shader.value.stage : undefined, version: versionOf(bytes) };
  });
  const { sketch, notice } = opened.value;
  const id = hash('sha256', JSON.stringify(paths.map((path) => resolve(path)).sort()));
  return ok({ id, sketch, files, notice });
}

/** Replaces the text of a file that is still at `version`, keeping its line endings and byte order mark. */
export function saveFile(
  path: string,
  version: string | undefined,
  text: string,
): Failure | undefined {
  const notSaved = (why: string): Failure => fail(`${basename(path)} was not saved. ${why}`);
  const bytes = readBytes(path);
  if (!bytes.ok) return notSaved(bytes.message);
  if (versionOf(bytes.value) !== version)
    return notSaved('The file on disk is newer than the one shown here.');
  if (!isUtf8(bytes.value))
    return notSaved('It is not UTF-8, and saving would change its encoding.');
  const old = bytes.value.toString();
  if (holdsJson(old, path) && shadertoyShaders(JSON.parse(decodeText(bytes.value))))
    return notSaved('It is in Shadertoy’s format, which Fractile does not write. Use Export.');
  const endings = Map.groupBy(old.match(/\r\n?|\n/g) ?? ['\n'], (ending) => ending);
  const [ending] = [...endings].reduce((a, b) => (b[1].length > a[1].length ? b : a));
  try {
    // Writing in place keeps the file's links and permissions.
    writeFileSync(path, (old.startsWith('\ufeff') ? '\ufeff' : '') + text.replaceAll('\n', ending));
  } catch (error) {
    return notSaved(`It cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
  return undefined;
}

/** The named files as they are now, for any number of listeners. */
export class WatchedFiles {
  readonly paths: string[];
  readonly listeners = new Set<(served: Served) => void>();
  #served: Served;
  #grace?: NodeJS.Timeout;

  constructor(paths: string[], served: Served) {
    this.paths = paths;
    this.#served = served;
    for (const path of paths)
      watchFile(path, { interval: pollMs, persistent: false }, () => this.read());
  }

  read(): Served {
    clearTimeout(this.#grace);
    const read = readFiles(this.paths);
    if (read.ok) this.#tell(read.value);
    else
      this.#grace = setTimeout(() => this.#tell({ ...this.#served, fault: read.message }), graceMs);
    return this.#served;
  }

  #tell(served: Served): void {
    const state = ({ files, fault }: Served): string => JSON.stringify([files, fault]);
    if (state(served) === state(this.#served)) return;
    this.#served = served;
    for (const listener of this.listeners) listener(served);
  }
}
