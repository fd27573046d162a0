import { type RefObject, useEffect, useRef, useState } from 'react';
import { exportFootage } from '../../export/footage.ts';
import { BlobFile } from '../../export/sink.ts';
import type { Inputs } from '../../plan/bindings.ts';
import { allowanceStep } from '../../player/hold.ts';
import { type Footage, formats, type Refusal } from '../../sketch/footage.ts';
import { canvas } from '../canvas.ts';
import { download, fileName } from '../download.ts';
import { textures } from '../media.ts';
import { player } from '../started.ts';
import { useApp } from '../store.ts';

interface State {
  running?: true;
  refusal?: Refusal;
  saved?: { name: string; size: number };
}

interface Job extends State {
  /** Progress goes straight to the element, since it comes with every frame. */
  bar: RefObject<HTMLProgressElement | null>;
  /** With `anyway`, the limits that held the last try are lifted. */
  start(footage: Footage, anyway?: boolean): Promise<void>;
  cancel(): void;
  /** Clears the last outcome. */
  forget(): void;
}

/** One export at a time, which ends with its component. */
export function useExportJob(moment: Inputs, onBusy: (busy: boolean) => void): Job {
  const [state, setState] = useState<State>({});
  const bar = useRef<HTMLProgressElement>(null);
  const controller = useRef<AbortController>(undefined);
  const allowance = useRef(1);
  const cancel = (): void => controller.current?.abort();
  useEffect(() => cancel, []);

  async function start(footage: Footage, anyway = false): Promise<void> {
    const { sketch } = useApp.getState();
    const { signal } = (controller.current = new AbortController());
    const { playing } = player.state.getState();
    const file = new BlobFile();
    if (anyway) allowance.current *= allowanceStep;
    setState({ running: true });
    onBusy(true);
    bar.current!.value = 0;
    // The live picture would take half of the GPU.
    player.play(false);
    const refusal = await exportFootage(sketch, footage, {
      signal,
      allowance: allowance.current,
      media: textures,
      pointer: { ...moment.pointer, justPressed: false },
      pixelRatio: (moment.pixelRatio * footage.size[0]) / moment.width,
      write: file.write,
      progress: (done) => bar.current && (bar.current.value = done),
    });
    player.play(playing);
    onBusy(false);
    if (signal.aborted) return setState({});
    if (refusal) return setState({ refusal });
    const [name, blob] = [
      fileName(sketch, `.${footage.format}`),
      file.blob(formats[footage.format].type),
    ];
    download(name, blob);
    setState({ saved: { name, size: blob.size } });
  }

  return { ...state, bar, start, cancel, forget: () => setState({}) };
}

/** Keeps what no export can draw again, such as strokes that the mouse left in a buffer. */
export function saveSnapshot(): void {
  const name = fileName(useApp.getState().sketch, '.png');
  canvas.toBlob((blob) => blob && download(name, blob));
}
