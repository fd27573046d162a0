import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Contained } from './contained.tsx';

/** Renders into one of the places that index.html lays out. */
export function Slot({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return createPortal(<Contained>{children}</Contained>, document.getElementById(id)!);
}
