// What the Siege's ending reads off the log and the player's memory.
import { lastStand } from '../../../games/last-stand/box.ts';
import type { Companion } from '../../../games/last-stand/companion/index.ts';
import { TIERS } from '../../../games/last-stand/content/index.ts';
import type { Army, EventOf, Memory, State, Upgrade } from '../../../games/last-stand/model/index.ts';

/** One wave of a run, and the market before it. */
export interface Chapter {
  wave: number;
  army: Army;
  assault: EventOf<'wave-chosen'>['assault'];
  bought: Upgrade[];
  rounds: number;
  beaten: boolean;
  wardSaved?: boolean;
}

/** A wave that the host began again is told as it was last fought. */
export function chaptersOf(events: readonly Companion['event'][]): Chapter[] {
  const chapters = new Map<number, Chapter>();
  let army: Army | undefined;
  let chapter: Chapter | undefined;
  for (const event of events) {
    if (event.type === 'mustered') army = event.army;
    if (event.type === 'wave-chosen' && army) {
      const { wave, assault } = event;
      chapter = { wave, army, assault, bought: chapters.get(wave)?.bought ?? [], rounds: 0, beaten: false };
      chapters.set(wave, chapter);
    }
    if (!chapter) continue;
    if (event.type === 'bought') chapter.bought.push(event.upgrade);
    if (event.type === 'turn') chapter.rounds = event.round;
    if (event.type === 'ward') chapter.wardSaved = event.saved;
    if (event.type === 'cleared') chapter.beaten = true;
  }
  return [...chapters.values()];
}

/** A Siege is made easier or harder by its tier, so it has one rematch. After a win, that is for the highest open. */
export function soleRematch(view: State, remembered: object): string | null {
  if (!view.siege) return null;
  const { tier = 0 }: Memory = lastStand.memory?.after(view, remembered) ?? {};
  const next = view.won && tier >= view.siege.tier && TIERS[tier];
  return next ? `On to ${next.name}` : 'Another siege';
}
