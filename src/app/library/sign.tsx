import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { actions } from '../actions.ts';
import { Button } from '../widgets/button.tsx';
import { useSaving } from './saving.ts';

/** Says in the top bar whether the work is saved. A sketch that is only looked at shows nothing. */
export function SavingSign(): ReactNode {
  const { place, forked, failure, deleted } = useSaving();
  if (failure) {
    return (
      <Button
        className="saving failing"
        icon={TriangleAlert}
        label="Not saving"
        title={failure}
        onClick={actions.library.run}
      />
    );
  }
  const why = forked
    ? 'Another tab has the original, so your changes are in a copy in the library.'
    : 'Every change is kept in this browser’s library.';
  return (
    <span className="saving" title={why}>
      {place && place.id !== deleted && (
        <>
          <Check aria-hidden />
          <span className="label">{forked ? 'Saved as a copy' : 'Saved'}</span>
        </>
      )}
    </span>
  );
}
