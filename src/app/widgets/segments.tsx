import type { ReactNode } from 'react';

interface Props<Id extends string> {
  label: string;
  className?: string;
  options: [id: Id, text: string, title?: string][];
  chosen: Id | undefined;
  onChoose(id: NoInfer<Id>): void;
}

/** Buttons of which one is pressed. */
export function Segments<Id extends string>(props: Props<Id>): ReactNode {
  const { label, className = 'segments', options, chosen, onChoose } = props;
  return (
    <div className={className} role="group" aria-label={label}>
      {options.map(([id, text, title]) => (
        <button
          key={id}
          type="button"
          title={title}
          aria-pressed={id === chosen}
          onClick={() => id !== chosen && onChoose(id)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
