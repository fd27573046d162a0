import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';

export { expect };

/** A fragment shader with a complete header, whose `main` starts on line 8 if `globals` is one line. */
export function fragment(body, globals = '') {
  return `#version 300 es
precision highp float;
uniform vec2 uResolution;
uniform float uTime;
out vec4 colour;
${globals}
void main() {
${body}
}
`;
}

/** The page, as its user sees it: by accessible names. */
export class Playground {
  constructor(page) {
    this.page = page;
    this.canvas = page.getByLabel('Shader output', { exact: true });
    this.status = page.getByRole('status', { name: 'Shader status' });
    this.title = page.getByRole('textbox', { name: 'Sketch title' });
    this.problems = page.getByRole('list', { name: 'Problems' }).getByRole('listitem');
    // Monaco keeps empty alerts of its own for screen readers.
    this.alert = page.getByRole('main').getByRole('alert');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** `address` is a query, a fragment or a whole link. */
  async visit(address = '') {
    await this.page.goto(address.startsWith('http') ? address : `./${address}`);
    await expect(this.status).toHaveText(/^(Running|Paused|Error|Held)/);
  }

  async drawn() {
    await expect(this.status).toHaveText(/^(Running|Paused)/);
  }

  /** `files` maps names to text or bytes. */
  async choose(files) {
    await this.page.getByLabel('Open file').setInputFiles(
      Object.entries(files).map(([name, contents]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(contents),
      })),
    );
  }

  /** Opens a sketch made of the given parts, and waits for the verdict on it. */
  async open({ vertex, fragment, sources, ...settings }) {
    const title = `sketch${++openings}`;
    if (sources || Object.keys(settings).length > 0) {
      const sketch = {
        version: 1,
        title,
        sources: { vertex: vertex ?? quadVertex, fragment, ...sources },
        ...settings,
      };
      await this.choose({ 'sketch.json': JSON.stringify(sketch) });
    } else {
      await this.choose({
        ...(vertex && { [`${title}.vert`]: vertex }),
        ...(fragment && { [`${title}.frag`]: fragment }),
      });
    }
    await expect(this.title).toHaveValue(title);
    await expect(this.status).not.toHaveText(/^Compiling/);
  }

  editor(stage = 'fragment') {
    return this.page.getByRole('textbox', { name: new RegExp(`^${stage} (shader|code)`, 'i') });
  }

  async focus(stage = 'fragment') {
    // In Firefox, only the window in front can have the focus.
    await this.page.bringToFront();
    await this.page.getByRole('tab', { name: new RegExp(`^${stage}`, 'i') }).click();
    await this.editor(stage).focus();
  }

  /** Pastes over a whole source. */
  async replace(text, stage = 'fragment') {
    await this.focus(stage);
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press('ControlOrMeta+v');
  }

  /** Puts the caret at a line and column, counted from 1. */
  async moveTo(line, column, stage = 'fragment') {
    await this.focus(stage);
    const { keyboard } = this.page;
    await keyboard.press('ControlOrMeta+Home');
    for (let count = 1; count < line; count++) await keyboard.press('ArrowDown');
    for (let count = 1; count < column; count++) await keyboard.press('ArrowRight');
  }

  /** Renames what is at the caret. */
  async rename(name) {
    await this.page.keyboard.press('F2');
    await expect(this.page.getByRole('textbox', { name: /^Rename input/ })).toBeFocused();
    await this.page.keyboard.insertText(name);
    await this.page.keyboard.press('Enter');
  }

  /** A whole source, by selecting and copying it. */
  async text(stage = 'fragment') {
    await this.focus(stage);
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.press('ControlOrMeta+c');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async share() {
    await this.button('Share').click();
    const link = await this.page.getByRole('textbox', { name: 'Share link' }).inputValue();
    await this.page.keyboard.press('Escape');
    return link;
  }

  /** The drawing buffer. `at` takes GL's coordinates, with y up, and gives [r, g, b] from 0 to 255. */
  async picture() {
    const url = await this.canvas.evaluate((canvas) => canvas.toDataURL());
    const { width, height, data } = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
    const at = (x, y) => {
      const start = ((height - 1 - Math.floor(y)) * width + Math.floor(x)) * 4;
      return [...data.subarray(start, start + 3)];
    };
    return { width, height, data, at };
  }

  /** Waits until a pixel, by default the middle one, has a colour to within 1/255. */
  async expectColour(expected, x, y) {
    await expect
      .poll(async () => {
        const { width, height, at } = await this.picture();
        const found = at(x ?? width / 2, y ?? height / 2);
        return found.map((value, index) =>
          Math.abs(value - expected[index]) <= 1 ? expected[index] : value,
        );
      })
      .toEqual(expected);
  }

  /** Counts calls to WebGL's methods from the next visit on. They still do their work. */
  async countCalls(...methods) {
    await this.page.addInitScript((methods) => {
      window.calls = {};
      for (const method of methods) {
        const original = WebGL2RenderingContext.prototype[method];
        window.calls[method] = 0;
        WebGL2RenderingContext.prototype[method] = function (...args) {
          window.calls[method]++;
          return original.apply(this, args);
        };
      }
    }, methods);
    return () => this.page.evaluate(() => window.calls);
  }

  /** Lets the screen refresh a number of times, for tests of what must not happen. */
  async frames(count = 5) {
    await this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }
}

let openings = 0;

export const quadVertex = `#version 300 es
in vec3 aPosition;
void main() { gl_Position = vec4(aPosition.xy * 2.0 - 1.0, 0.0, 1.0); }
`;

export const test = base.extend({
  permissions: [['clipboard-read', 'clipboard-write'], { option: true }],

  /** Every test also fails on an uncaught error in its page. */
  app: async ({ page, browserName }, provide) => {
    const errors = [];
    page.on('pageerror', (error) => {
      const report = error.stack ?? error.message;
      // As a page unloads, Firefox reports a font that was still on its way, and what
      // src/editor/cancellation.ts is too late to handle.
      const unloading = error.name === 'Canceled' || /downloadable font.*2152398850/.test(report);
      if (browserName !== 'firefox' || !unloading) errors.push(report);
    });
    await provide(new Playground(page));
    expect(errors).toEqual([]);
  },

  /** Makes another person's browser, with nothing stored in it. */
  stranger: async ({ browser, permissions }, provide) => {
    const contexts = [];
    await provide(async (options) => {
      contexts.push(await browser.newContext({ permissions, ...options }));
      return new Playground(await contexts.at(-1).newPage());
    });
    for (const context of contexts) await context.close();
  },
});
