/** What the illustrated page draws, and where. It is all read off the events, so it shows nothing that has not been seen. */
import {
  type Backdrop,
  type Billing,
  type Event,
  type EventOf,
  isDuel,
} from '../../../games/final-stand/model/index.ts';
import type { Likeness } from '../art/outfit.ts';
import { extra } from '../art/townsfolk.ts';

/** `at` is the place of the event that a picture follows. */
export type Illustration = { at: number; backdrop: Backdrop } & (
  | { type: 'poster'; party: Billing[]; villain: Billing | undefined; cast: Likeness[] }
  | { type: 'face-off'; party: Billing[]; foes: Billing[] }
  | { type: 'gathering'; party: Billing[]; guest: Likeness | undefined; mood: 'plain' | 'glad' | 'beaten' }
  | { type: 'blow'; striker: Billing; victim: Billing; hit: EventOf<'hit'>; special: boolean; fallen: Billing[] }
);

const MOST_IN_CAST = 9;

function firstOf<Type extends Event['type']>(events: readonly Event[], type: Type): EventOf<Type> | undefined {
  return events.find((event): event is EventOf<Type> => event.type === type);
}

function allOf<Type extends Event['type']>(events: readonly Event[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** From this event up to the next of these types. */
function until(events: readonly Event[], at: number, ...types: Event['type'][]): Event[] {
  const end = events.findIndex(({ type }, place) => place > at && types.includes(type));
  return events.slice(at, end < 0 ? undefined : end);
}

export function illustrations(events: readonly Event[]): Illustration[] {
  const members = new Map<string, Billing>();
  let began = 0;
  return events.flatMap((event, at): Illustration | [] => {
    if (event.type === 'game-began') for (const each of event.party) members.set(each.id, each);
    if (event.type === 'retired') members.delete(event.fighter);
    if (event.type === 'fight-began') began = at;
    if ('fighter' in event && typeof event.fighter === 'object' && event.fighter.side === 'party') {
      members.set(event.fighter.id, event.fighter);
    }
    const party = [...members.values()];
    switch (event.type) {
      case 'doom':
      case 'entered':
        return poster(until(events, at, 'doom'), at, party);
      case 'level-began':
      case 'match-began': {
        const fight = allOf(until(events, at, 'level-ended'), 'fight-began').find((each) => foesIn(each).length > 0);
        const backdrop = event.type === 'level-began' ? event.backdrop : fight?.backdrop;
        if (fight) {
          const fighting = fight.fighters.filter(({ side }) => side === 'party');
          return { type: 'face-off', at, backdrop: backdrop ?? fight.backdrop, party: fighting, foes: foesIn(fight) };
        }
        return backdrop ? { type: 'gathering', at, backdrop, party, guest: undefined, mood: 'plain' } : [];
      }
      case 'fight-ended':
        return lastBlow(events.slice(began, at), at) ?? [];
      case 'session-ended':
      case 'tournament-ended': {
        const before = events.slice(0, at);
        const last = allOf(before, 'fight-ended').findLast((fight) => !isDuel(fight));
        const mood = !last ? 'plain' : last.winner === 'party' ? 'glad' : 'beaten';
        const backdrop = event.type === 'session-ended' ? 'teahouse' : 'temple';
        const speaker = allOf(before, 'scene').findLast(({ speaker }) => speaker)?.speaker;
        return { type: 'gathering', at, backdrop, party, guest: speaker && extra(speaker), mood };
      }
      default:
        return [];
    }
  });
}

function foesIn({ fighters }: EventOf<'fight-began'>): Billing[] {
  return fighters.filter(({ side }) => side === 'opponents');
}

/** The villain is the last boss that has been met. */
function poster(tale: readonly Event[], at: number, party: Billing[]): Illustration {
  const fights = allOf(tale, 'fight-began');
  const bosses = fights.flatMap(foesIn).filter(({ rank }) => rank === 'boss');
  const speakers = allOf(tale, 'scene').flatMap(({ speaker }) => (speaker ? extra(speaker) : []));
  const everyone = [...party, ...speakers, ...bosses];
  const once = everyone.filter(({ name }, place) => everyone.findLastIndex((each) => each.name === name) === place);
  const others = once.filter((each) => !party.some((member) => member === each));
  const cast = [...party, ...others.slice(party.length - MOST_IN_CAST)];
  return { type: 'poster', at, backdrop: fights.at(-1)?.backdrop ?? 'street', party, villain: bosses.at(-1), cast };
}

/** A fight with a boss, or between friends, gets a picture of the knockout that ended it. */
function lastBlow(fight: readonly Event[], at: number): Illustration | undefined {
  const began = firstOf(fight, 'fight-began');
  const hit = allOf(fight, 'hit').at(-1);
  if (!began || hit?.energy !== 0) return undefined;
  if (began.kind === 'normal' && began.fighters.every(({ rank }) => rank !== 'boss')) return undefined;
  const [striker, victim] = [hit.foe, hit.fighter].map((id) => began.fighters.find((each) => each.id === id));
  if (!striker || !victim) return undefined;
  const special =
    hit.kind !== null && Boolean(allOf(fight, 'attacked').findLast(({ fighter }) => fighter === hit.foe)?.special);
  const felled = allOf(fight, 'knocked-out').map(({ fighter }) => fighter);
  const fallen = began.fighters.filter((each) => felled.includes(each.id) && each !== victim && each !== striker);
  return { type: 'blow', at, backdrop: began.backdrop, striker, victim, hit, special, fallen };
}
