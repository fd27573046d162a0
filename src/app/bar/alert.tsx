import { CircleAlert, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { showAlert, useApp } from '../store.ts';
import { IconButton } from '../widgets/button.tsx';

export function Alert(): ReactNode {
  const alert = useApp((state) => state.alert);
  /** Where the focus was, since the button goes with the alert. */
  const origin = useRef<HTMLElement>(null);
  function dismiss(): void {
    origin.current?.focus({ preventScroll: true });
    showAlert(undefined);
  }
  return (
    alert && (
      <div className="alert">
        <CircleAlert aria-hidden />
        <p role="alert">{alert}</p>
        <IconButton
          icon={X}
          label="Dismiss"
          onFocus={({ relatedTarget }) => (origin.current = relatedTarget as HTMLElement | null)}
          onClick={dismiss}
        />
      </div>
    )
  );
}
