import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
}

/** A button that shows only its icon. The label is its name and, unless given one, its tooltip. */
export function IconButton({ icon: Icon, label, ...props }: Props): ReactNode {
  return (
    <button type="button" className="icon" aria-label={label} title={label} {...props}>
      <Icon aria-hidden />
    </button>
  );
}

/** A button with an icon and a label. Where room is short, the style sheet may hide either. */
export function Button({ icon: Icon, label, ...props }: Props): ReactNode {
  return (
    <button type="button" {...props}>
      <Icon aria-hidden />
      <span className="label">{label}</span>
    </button>
  );
}
