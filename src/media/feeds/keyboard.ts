import { stillOf } from '../pixels.ts';
import { Feed, type FeedHost } from './feed.ts';

const keys = 256;

/** Firefox has codes of its own for `;`, `=` and `-`, and a sketch must work in any browser. */
const usualCodes: Record<string, number> = { 59: 186, 61: 187, 173: 189 };

const codeOf = ({ keyCode }: KeyboardEvent): number => usualCodes[keyCode] ?? keyCode;

/** Shadertoy's layout: a column for each `keyCode`, and rows for down, just pressed and toggled. */
export class Keyboard extends Feed {
  override fixed = true;
  readonly #down = new Set<number>();
  readonly #pressed = new Set<number>();
  readonly #toggled = new Set<number>();

  /** It listens on the canvas alone, so it never hears what is typed anywhere else. */
  constructor(host: FeedHost, canvas: HTMLCanvasElement | undefined) {
    super(host);
    if (!canvas) return;
    const { signal } = this;
    const on = <Type extends 'keydown' | 'keyup' | 'blur'>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => {
      canvas.addEventListener(type, listener, { signal });
      canvas.addEventListener(type, () => host.changed(), { signal });
    };
    on('keydown', (event) => this.#press(event));
    on('keyup', (event) => this.#down.delete(codeOf(event)));
    on('blur', () => this.#down.clear());
    canvas.tabIndex = 0;
    signal.addEventListener('abort', () => canvas.removeAttribute('tabindex'));
  }

  #press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    const keyCode = codeOf(event);
    // Tab must still lead out of the canvas, and shortcuts must still work.
    if (!(ctrlKey || metaKey || altKey || /^(Tab|Escape|F\d+)$/.test(key))) event.preventDefault();
    if (keyCode >= keys || this.#down.has(keyCode)) return;
    this.#down.add(keyCode);
    this.#pressed.add(keyCode);
    if (!this.#toggled.delete(keyCode)) this.#toggled.add(keyCode);
  }

  override advance(): void {
    const data = new Uint8Array(keys * 3);
    // A tap between two frames is down in one of them.
    const rows = [this.#down.union(this.#pressed), this.#pressed, this.#toggled];
    for (const [row, codes] of rows.entries()) {
      for (const code of codes) data[row * keys + code] = 255;
    }
    this.still = stillOf({ width: keys, height: 3, data });
    if (this.#pressed.size === 0) return;
    // A press is new in one frame only, so another must follow it.
    this.#pressed.clear();
    requestAnimationFrame(() => this.host.changed());
  }
}
