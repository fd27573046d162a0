import { toBase64 } from '@exodus/bytes/base64.js';
import { statusOf } from '../../player/state.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { storeThumbnail } from '../../storage/library.ts';
import { canvas } from '../canvas.ts';
import { useInspect } from '../inspect/state.ts';
import { player } from '../started.ts';
import { useApp } from '../store.ts';
import { presentSession, saveNow, useSaving } from './saving.ts';

/** A record's picture is a copy of the main canvas: no stored shader is ever run to make one. */

const box = { width: 320, height: 200 };
/** The user has paused once no key or change has come for this long. */
const pauseMs = 1500;

let pictured: Sketch | undefined;

async function encode(bitmap: ImageBitmap): Promise<string> {
  const copy = new OffscreenCanvas(bitmap.width, bitmap.height);
  copy.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
  const blob = await copy.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
  return `data:${blob.type};base64,${toBase64(new Uint8Array(await blob.arrayBuffer()))}`;
}

/** Copies the canvas before it returns, if that shows saved work and has changed. */
export async function captureThumbnail(): Promise<void> {
  const session = presentSession();
  const { sketch } = useApp.getState();
  const drawn = ['Running', 'Paused'].includes(statusOf(player.state.getState()));
  if (!session.place || !drawn || useInspect.getState().probe || sketch === pictured) return;
  pictured = sketch;
  const scale = Math.min(box.width / canvas.width, box.height / canvas.height, 1);
  const thumbnail = await createImageBitmap(canvas, {
    resizeWidth: Math.ceil(canvas.width * scale),
    resizeHeight: Math.ceil(canvas.height * scale),
    resizeQuality: 'medium',
  })
    .then(encode)
    .catch(() => undefined);
  await saveNow();
  if (thumbnail) await storeThumbnail(session.draft.id, thumbnail);
}

export function captureInPauses(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopWaiting: (() => void) | undefined;

  function paused(): void {
    const { moves, playing } = player.state.getState();
    if (!moves || !playing) return void captureThumbnail();
    // Just after a frame, the copy has no drawing to wait for.
    stopWaiting = player.onFrame(() => {
      stopWaiting!();
      void captureThumbnail();
    });
  }
  function postpone(): void {
    clearTimeout(timer);
    stopWaiting?.();
    if (useSaving.getState().place) timer = setTimeout(paused, pauseMs);
  }

  useApp.subscribe(({ sketch }, before) => sketch === before.sketch || postpone());
  player.state.subscribe(({ pending }, before) => pending === before.pending || postpone());
  addEventListener('keydown', postpone, true);
  postpone();
}
