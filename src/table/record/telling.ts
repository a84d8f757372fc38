import type { GameEvent } from '../../engine/game.ts';
import type { Narrator, Telling } from '../../engine/narration.ts';

/** A stored log may hold events that today's narrator does not know. They are named, not lost. */
export function tolerant(narrate: Narrator<GameEvent>): Narrator<GameEvent> {
  return (event) => {
    const unknown: Telling = { text: `(${event.type})`, tone: 'quiet' };
    try {
      const telling = narrate(event);
      return telling === null || typeof telling.text === 'string' ? telling : unknown;
    } catch {
      return unknown;
    }
  };
}
