const controls = ':is(button, input, select):enabled, summary';
const typedInto = 'input:is([type=text], [type=number], [type=url])';

function controlsIn(element: Element): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>(controls)].filter((control) =>
    control.checkVisibility(),
  );
}

const isGone = (control: Element): boolean => !control.isConnected || control.matches(':disabled');

/** Notes where a control stands, and gives a way to find what stands there later. */
function successorOf(control: HTMLElement, scope: Element): () => HTMLElement | undefined {
  const places: [group: Element, index: number][] = [];
  for (let group = control.parentElement; scope.contains(group); group = group!.parentElement)
    places.push([group!, controlsIn(group!).indexOf(control)]);
  // After a tap, a text field would bring up the keyboard.
  const byKeys = control.matches(':focus-visible');
  return () => {
    for (const [group, index] of places) {
      const all = controlsIn(group);
      const nearestFirst = [...all.slice(index), ...all.slice(0, index).reverse()];
      const found = nearestFirst.find((other) => byKeys || !other.matches(typedInto));
      if (found) return found;
    }
    return undefined;
  };
}

/**
 * When a control inside is removed or disabled while it has the focus, the one that takes
 * its place gets it. The browser would give it to the body, far from where the user was.
 * It can serve as a ref.
 */
export function keepFocus(scope: HTMLElement | null): (() => void) | undefined {
  if (!scope) return undefined;
  let held: { control: HTMLElement; successor(): HTMLElement | undefined } | undefined;
  const ended = new AbortController();
  const { signal } = ended;
  scope.addEventListener(
    'focusin',
    ({ target }) => {
      const control = target as HTMLElement;
      held = { control, successor: successorOf(control, scope) };
    },
    { signal },
  );
  // A removal may send this too, just before it happens.
  const left = (): void => {
    if (held && !isGone(held.control) && held.control !== document.activeElement) held = undefined;
  };
  scope.addEventListener('focusout', () => queueMicrotask(left), { signal });
  const observer = new MutationObserver(() => {
    if (!held || !isGone(held.control)) return;
    const { control, successor } = held;
    held = undefined;
    if ([document.body, control].includes(document.activeElement as HTMLElement))
      successor()?.focus({ preventScroll: true });
  });
  observer.observe(scope, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => {
    ended.abort();
    observer.disconnect();
  };
}
