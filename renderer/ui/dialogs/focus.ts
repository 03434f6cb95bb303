import { useEffect, useState } from 'react';

/** Gives the focus back when a dialog closes. Radix does so only for a dialog that has a trigger of its own. */
export function useReturnedFocus(): void {
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    },
    [opener],
  );
}
