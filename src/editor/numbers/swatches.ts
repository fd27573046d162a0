import { type ColourLiteral, coloursIn, recoloured } from '../../language/colours.ts';
import { tell } from '../message.ts';
import { type Editor, rangeIn } from '../models.ts';
import { monaco } from '../monaco.ts';
import { cssColour, pickColour } from './colour-picker.ts';
import { Gesture } from './gesture.ts';
import { codeAround } from './literal.ts';

/** Only so much of the code in view is searched, whatever the length of its lines. */
const mostSearched = 20_000;

/** A press that moves more pixels than this selects or scrolls. */
const tapSlack = 6;

const shifted = (colour: ColourLiteral, by: number): ColourLiteral => ({
  ...colour,
  head: colour.head + by,
  start: colour.start + by,
  end: colour.end + by,
});

/** Puts a swatch before each colour in view, which opens a picker. */
export function enableSwatches(editor: Editor): void {
  const swatches = editor.createDecorationsCollection();
  // A decoration takes a class but no style, so each swatch in view has a rule.
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);
  const prefix = `swatch-${document.adoptedStyleSheets.length}-`;
  let rules = '';
  let frame = 0;

  function draw(): void {
    frame = 0;
    const model = editor.getModel();
    if (!model) return;
    const colours = editor.getVisibleRanges().flatMap(({ startLineNumber, endLineNumber }) => {
      const start = model.getOffsetAt({ lineNumber: startLineNumber, column: 1 });
      const last = model.getOffsetAt({ lineNumber: endLineNumber + 1, column: 1 });
      const range = rangeIn(model, { start, end: Math.min(last, start + mostSearched) });
      return coloursIn(model.getValueInRange(range)).map((colour) => shifted(colour, start));
    });
    const wanted = colours
      .map(({ channels }, index) => `.${prefix}${index} { --swatch: ${cssColour(channels)} }`)
      .join('');
    if (wanted !== rules) sheet.replaceSync((rules = wanted));

    const ranges = colours.map(({ head }) => rangeIn(model, { start: head, end: head + 1 }));
    if (`${ranges}` === `${swatches.getRanges()}`) return;
    swatches.set(
      ranges.map((range, index) => ({
        range,
        options: {
          stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
          before: {
            content: '\u00a0',
            inlineClassName: `swatch ${prefix}${index}`,
            inlineClassNameAffectsLetterSpacing: true,
            cursorStops: monaco.editor.InjectedTextCursorStops.None,
          },
        },
      })),
    );
  }
  const redraw = (): void => void (frame ||= requestAnimationFrame(draw));
  editor.onDidChangeModel(redraw);
  editor.onDidChangeModelContent(redraw);
  editor.onDidScrollChange(redraw);
  editor.onDidLayoutChange(redraw);
  editor.onDidChangeHiddenAreas(redraw);

  // Monaco reports no mouse events for a finger, so these are the page's own.
  const element = editor.getContainerDomNode();
  let pressed: { x: number; y: number; index: number } | undefined;
  element.addEventListener(
    'pointerdown',
    ({ target, button, x, y }) => {
      const name = [...(target as Element).classList].find((one) => one.startsWith(prefix));
      pressed =
        name && button === 0 ? { x, y, index: Number(name.slice(prefix.length)) } : undefined;
    },
    true,
  );
  // A popover is dismissed by the click that follows the button's release, so it opens after that.
  element.addEventListener('pointerup', ({ x, y }) => {
    const still = pressed && Math.hypot(x - pressed.x, y - pressed.y) <= tapSlack;
    const range = still && swatches.getRange(pressed!.index);
    if (range) setTimeout(pickAt, 0, editor, range.getStartPosition());
    pressed = undefined;
  });
  editor.addAction({
    id: 'Pick a Colour',
    label: 'Number: Pick a Colour',
    keybindings: [monaco.KeyMod.Alt | monaco.KeyCode.KeyK],
    run: () => pickAt(editor, editor.getPosition()!),
  });
}

/** Opens the picker on the colour at a position, or else on one in its line. */
function pickAt(editor: Editor, position: monaco.IPosition): void {
  const model = editor.getModel()!;
  const offset = model.getOffsetAt(position);
  const [text, from] = codeAround(model, position);
  const near = coloursIn(text).map((colour) => shifted(colour, from));
  const colour =
    near.find(({ head, end }) => head <= offset && offset <= end + 1) ??
    near.find(({ head }) => model.getPositionAt(head).lineNumber === position.lineNumber);
  if (!colour)
    return tell(editor, 'Put the caret in a vec3 or vec4 of numbers from 0 to 1 to pick a colour.');

  const gesture = new Gesture(editor, colour);
  const within = editor.getScrolledVisiblePosition(model.getPositionAt(colour.head))!;
  const { left, top } = editor.getContainerDomNode().getBoundingClientRect();
  pickColour({
    anchor: {
      left: left + within.left,
      top: top + within.top,
      bottom: top + within.top + within.height,
    },
    channels: colour.channels,
    changed: (channels) => gesture.write(recoloured(colour, channels)),
    cancelled: () => gesture.cancel(),
    closed: () => document.activeElement === document.body && editor.focus(),
  });
}
