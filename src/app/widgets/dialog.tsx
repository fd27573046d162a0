import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './button.tsx';

interface Props {
  title: string;
  onClose(): void;
  /** Controls beside the title. */
  tools?: ReactNode;
  /** A click beside it would lose work, so it does not close it. */
  guarded?: boolean;
  children: ReactNode;
}

/** A modal dialog that is open for as long as it is mounted. */
export function Dialog({ title, onClose, tools, guarded, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Only closing, not removal, gives the focus back to where it was.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      closedby={guarded ? 'closerequest' : 'any'}
      onClose={onClose}
    >
      <header>
        <h2 id={id}>{title}</h2>
        {tools}
        <IconButton icon={X} label="Close" onClick={() => dialog.current!.close()} />
      </header>
      <div className="contents">{children}</div>
    </dialog>
  );
}
