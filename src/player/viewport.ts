import { isAdaptive, layOutCanvas } from '../sketch/canvas-layout.ts';
import type { CanvasSettings, Size } from '../sketch/canvas.ts';
import { Resolution } from './resolution.ts';

/** Sizes the canvas within its parent. */
export class Viewport {
  readonly resolution = new Resolution();
  readonly #canvas: HTMLCanvasElement;
  readonly #fixed?: Size;
  #settings: CanvasSettings = { size: 'fit', pixelRatio: 'auto' };
  #buffer: Size = [1, 1];
  #shown: Size = [1, 1];
  #longestSide = Infinity;

  /** A `fixed` size outranks that of any sketch. */
  constructor(canvas: HTMLCanvasElement, fixed: Size | undefined, resized: () => void) {
    this.#canvas = canvas;
    this.#fixed = fixed;
    const layOut = (): void => {
      if (this.#layOut()) resized();
    };
    new ResizeObserver(layOut).observe(canvas.parentElement!);
    const watchScreen = (): void =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        'change',
        () => {
          layOut();
          watchScreen();
        },
        { once: true },
      );
    watchScreen();
  }

  set settings(settings: CanvasSettings) {
    this.#settings = { ...settings, size: this.#fixed ?? settings.size };
    if (!this.isAdaptive) this.resolution.restore();
    this.#layOut();
  }

  set longestSide(pixels: number) {
    this.#longestSide = pixels;
    if (Math.max(...this.#buffer) > pixels) this.#layOut();
  }

  get isAdaptive(): boolean {
    return isAdaptive(this.#settings);
  }

  sizeAt(scale: number): { width: number; height: number; pixelRatio: number } {
    const [width, height] = this.#buffer.map((side) =>
      Math.max(1, Math.round(side * scale)),
    ) as Size;
    return { width, height, pixelRatio: width / Math.max(this.#shown[0], 1) };
  }

  /** Says whether the drawing buffer's size changed. */
  #layOut(): boolean {
    const room = this.#canvas.parentElement!.getBoundingClientRect();
    const { buffer, shown } = layOutCanvas(
      this.#settings,
      [room.width, room.height],
      devicePixelRatio,
      this.#longestSide,
    );
    this.#canvas.style.width = `${shown[0]}px`;
    this.#canvas.style.height = `${shown[1]}px`;
    const changed = [...buffer, ...shown].join() !== [...this.#buffer, ...this.#shown].join();
    this.#buffer = buffer;
    this.#shown = shown;
    return changed;
  }
}
