import { useEffect, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import { capitalised } from '../../engine/text/words.ts';

export interface Loaded<T> {
  value?: T;
  problem?: string;
  reload(): void;
}

/** The result of `load`, which runs again whenever it is a new function. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<Omit<Loaded<T>, 'reload'>>({});
  const [attempt, setAttempt] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt is a reason to load again
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error) => wanted && setResult({ problem: capitalised(messageOf(error)) }),
    );
    return () => {
      wanted = false;
    };
  }, [load, attempt]);
  return { ...result, reload: () => setAttempt((count) => count + 1) };
}
