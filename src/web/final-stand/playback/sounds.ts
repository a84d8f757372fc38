import { useEffect, useEffectEvent } from 'react';
import type { Event } from '../../../games/final-stand/types.ts';
import { playSound, type Sound } from '../../kit/sound.ts';
import type { Beat } from '../handle.ts';

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  'fight-began': 'gong',
  'level-began': 'gong',
  doom: 'gong',
  'roll-off': 'dice',
  rolled: 'dice',
  'free-roll': 'dice',
  attacked: 'swing',
  hit: 'hit',
  'knocked-out': 'fall',
  'powered-up': 'power',
  burned: 'power',
  ability: 'power',
  stance: 'power',
  claimed: 'coin',
  'reward-taken': 'coin',
};

function soundOf(event: Event): Sound | undefined {
  if (event.type === 'defended') return event.stopped ? 'block' : 'dice';
  return SOUNDS[event.type];
}

export function useSounds(beat: Beat | null): void {
  const play = useEffectEvent(() => {
    const sound = beat && soundOf(beat.event);
    if (sound) playSound(sound);
  });
  const key = beat?.key;
  useEffect(() => {
    if (key) play();
  }, [key]);
}
