import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { isAwaited, type Snapshot } from '../../../table/messages/snapshot.ts';
import { playSound } from '../../kit/sound.ts';
import { notify } from './notifications.tsx';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Keeps the tab's title, and uses it, a chime and a notification to call back a player who is looking elsewhere. */
export function useTurnAlert(snapshot: Snapshot): void {
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const wanted = snapshot.members.length > 1 && !snapshot.atRealTable && isAwaited(snapshot, snapshot.you);
  useEffect(() => {
    document.title = `${hidden && wanted ? '● Your turn! ' : ''}${snapshot.title} · Standfast`;
  }, [hidden, wanted, snapshot.title]);
  const call = useEffectEvent(() => {
    if (document.hidden) playSound('turn');
    return document.hidden || !document.hasFocus() ? notify('Your turn', snapshot.title, snapshot.id) : undefined;
  });
  useEffect(() => {
    const takeDown = wanted ? call() : undefined;
    if (!takeDown) return undefined;
    addEventListener('focus', takeDown);
    return () => {
      removeEventListener('focus', takeDown);
      takeDown();
    };
  }, [wanted]);
}
