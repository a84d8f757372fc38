import { useEffect, useState } from 'react';

/** Keeps the screen on while the page is in view, and says whether the browser agreed. Over plain HTTP none does. */
export function useWakeLock(): boolean {
  const [awake, setAwake] = useState(true);
  useEffect(() => {
    const listening = new AbortController();
    const hold = async (): Promise<void> => {
      if (document.hidden) return;
      const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
      setAwake(lock !== undefined);
      if (listening.signal.aborted) lock?.release();
      else listening.signal.addEventListener('abort', () => lock?.release());
    };
    hold();
    document.addEventListener('visibilitychange', hold, listening);
    return () => listening.abort();
  }, []);
  return awake;
}
