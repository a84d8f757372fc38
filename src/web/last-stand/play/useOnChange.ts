import { useEffectEvent, useLayoutEffect } from 'react';

/** Runs once for each new `occasion`, before the page is painted, with whatever the latest render knows. */
export function useOnChange(occasion: unknown, run: () => unknown): void {
  const latest = useEffectEvent(run);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the occasion is the whole reason to run
  useLayoutEffect(() => {
    latest();
  }, [occasion]);
}
