import type { ReactNode, ToggleEvent } from 'react';

const gap = 6;
const margin = 8;

/** Opens by the button whose `popoverTarget` is this `id`, on the side that has more room. */
export function Popover(props: { id: string; children: ReactNode; onOpen?(): void }): ReactNode {
  function place({ currentTarget: { style }, newState }: ToggleEvent<HTMLElement>): void {
    if (newState !== 'open') return;
    const { top, bottom, right } = document
      .querySelector(`[popovertarget="${props.id}"]`)!
      .getBoundingClientRect();
    const below = top < innerHeight - bottom;
    style.top = below ? `${bottom + gap}px` : 'auto';
    style.bottom = below ? 'auto' : `${innerHeight - top + gap}px`;
    style.setProperty('--room', `${(below ? innerHeight - bottom : top) - gap - margin}px`);
    style.right = `clamp(${margin}px, ${innerWidth - right}px, 100vw - var(--width) - ${margin}px)`;
    props.onOpen?.();
  }
  return (
    <div id={props.id} className="popover" popover="auto" onBeforeToggle={place}>
      {props.children}
    </div>
  );
}
