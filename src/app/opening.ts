import { isUntouchedPreset, pastedAddress, sketchAtPasted } from '../sketch/address.ts';
import { guessedChannels } from '../sketch/channels/expected.ts';
import { refuseSize } from '../sketch/files.ts';
import { holdsJson, type Opened, openFiles, openPasted } from '../sketch/open-files.ts';
import type { Result } from '../sketch/result.ts';
import { createSketch } from '../sketch/sketch.ts';
import { isMedia, takeMedia } from './drawer/channels/files.ts';
import { socketsOf, useSamplers } from './drawer/channels/samplers.ts';
import { holdsBackup, restoreBackup } from './library/backups.ts';
import { open } from './navigation.ts';
import { presetSketch } from './presets.ts';
import { changeSettings } from './settings-history.ts';
import { showAlert, useApp } from './store.ts';

export function openPreset(id: string): void {
  open(presetSketch(id)!);
}

const blankFragment = `#version 300 es
precision highp float;

uniform vec2 uResolution;
uniform float uTime;
out vec4 fragColor;

void main() {
  vec2 uv = gl_FragCoord.xy / uResolution;
  fragColor = vec4(uv, 0.5 + 0.5 * sin(uTime), 1.0);
}
`;

export function openBlank(): void {
  const { vertex } = presetSketch('solid-colour')!.sources;
  open(createSketch({ sources: { vertex, fragment: blankFragment } }));
}

/** Says whether it opened. */
export function openLink(text: string): boolean {
  if (holdsJson(text)) return show(openPasted(text));
  if (/^\s*(https?:\/\/)?(www\.)?shadertoy\.com\//.test(text)) {
    showAlert(
      'Shadertoy does not let other sites read its shaders. Paste the code here, or open the JSON that it exports.',
    );
    return false;
  }
  const result = sketchAtPasted(text, presetSketch);
  if (result.ok) open(result.value, { keep: !isUntouchedPreset(result.value, presetSketch) });
  else showAlert(result.message);
  return result.ok;
}

/** Images, video and sound go to the channels of the sketch that is open, or opens with them. */
export async function openChosenFiles(files: File[], target?: EventTarget | null): Promise<void> {
  const code = files.filter((file) => !isMedia(file));
  const { opening } = useApp.getState();
  if (code.length > 0) await openCode(code);
  if (code.length === 0 || opening !== useApp.getState().opening)
    await plugMedia(files.filter(isMedia), target);
}

/** A sampler that was only guessed to read the previous frame gives way, if no other is free. */
function plugMedia(files: File[], target?: EventTarget | null): Promise<void> {
  const { sketch } = useApp.getState();
  const { channels } = sketch;
  const free = socketsOf(useSamplers.getState().samplers, channels).filter(
    ({ channel }) => channel.input.kind !== 'pass',
  );
  const guesses = guessedChannels(sketch).slice(0, Math.max(files.length - free.length, 0));
  if (guesses.length > 0)
    changeSettings({ channels: channels.filter((channel) => !guesses.includes(channel)) });
  return takeMedia(files, target);
}

async function openCode(files: File[]): Promise<void> {
  if (files.length > 2) {
    return showAlert(
      `That is ${files.length} files. Open one, or a vertex and a fragment shader together.`,
    );
  }
  const read = [];
  for (const file of files) {
    if (await holdsBackup(file)) {
      if (files.length === 1) return restoreBackup(file);
      return showAlert(`${file.name} is a backup of a library, so open it by itself.`);
    }
    const refusal = refuseSize(file.name, file.size);
    if (refusal) return showAlert(refusal.message);
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer)
      return showAlert(`${file.name} could not be read. If it is a folder, open the files in it.`);
    read.push({ name: file.name, bytes: new Uint8Array(buffer) });
  }
  show(openFiles(read));
}

function show(result: Result<Opened>): boolean {
  if (result.ok) open(result.value.sketch, { front: result.value.front, keep: true });
  showAlert(result.ok ? result.value.notice : result.message);
  return result.ok;
}

/** JSON opens wherever code could be pasted. A shader or a link opens where nothing else would take it. */
export function acceptPastes(): void {
  function pasted(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    const within = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    if (within('input, dialog, .monaco-inputbox')) return;
    if (!text) return void plugMedia([...(event.clipboardData?.files ?? [])].filter(isMedia));
    if (within('.monaco-editor, textarea') && !holdsJson(text)) return;
    const result = openPasted(text);
    // A stray paste of other text is not worth a message.
    if (!result.ok && !holdsJson(text)) return void (pastedAddress(text) && openLink(text));
    event.preventDefault();
    event.stopPropagation();
    show(result);
  }
  addEventListener('paste', pasted, true);
}

/** Files can be dropped anywhere on the page. */
export function acceptDrops(): void {
  const hint = (shown: boolean): boolean => document.body.classList.toggle('dropping', shown);
  const withFiles =
    (handle: (files: FileList, target: EventTarget | null) => void) =>
    (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      handle(event.dataTransfer.files, event.target);
    };
  addEventListener(
    'dragover',
    withFiles(() => hint(true)),
    true,
  );
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? hint(false), true);
  addEventListener(
    'drop',
    withFiles((files, target) => {
      hint(false);
      void openChosenFiles([...files], target);
    }),
    true,
  );
}
