import { refuse } from '../../../engine/errors.ts';
import type { ActionOf } from '../model/actions.ts';
import type { Backdrop, Fighter, FightKind } from '../model/fight.ts';
import type { Sheet } from '../model/sheet.ts';
import { AUTOMATON, GM, type State } from '../model/state.ts';
import { billing, copyFighter, enterFight, newFighter } from './fighter.ts';
import { fightOn, isDuel, type Play } from './play.ts';
import { fightsForStanding } from './standing.ts';
import { advance, drawForPicks } from './turns.ts';

export interface LineUp {
  kind: FightKind;
  backdrop: Backdrop;
  intro: string;
  /** In a duel, the challenger comes first. */
  party: Fighter[];
  opponents: readonly Sheet[];
}

export function beginFight(play: Play, { kind, backdrop, intro, party, opponents: sheets }: LineUp): void {
  const { state } = play;
  // A person cannot be in every pair at once, so the computer has the opponents until the GM takes them.
  const crowded = kind === 'normal' && party.length > 1 && state.settings.simultaneous && state.gm === 'person';
  const opponents = sheets.map((sheet) =>
    newFighter(`o${++state.opponentsMet}`, 'opponents', crowded ? AUTOMATON : GM, sheet, false),
  );
  state.fighters = state.fighters.filter(({ side }) => side === 'party').concat(opponents);
  for (const fighter of state.fighters) enterFight(fighter);

  const duel = opponents.length === 0;
  const ids = party.map(({ id }) => id);
  state.fight = {
    kind,
    backdrop,
    party: ids,
    opponents: opponents.map(({ id }) => id),
    unready: duel || party.length === 1 ? [] : ids.slice(),
    unpaired: [],
    turn: 0,
    satOut: 0,
    rounds: 0,
    pick: null,
    bouts: [],
    tickets: 0,
    before: duel ? party.map(copyFighter) : [],
    winner: null,
  };
  play.log?.({ type: 'fight-began', kind, backdrop, fighters: [...party, ...opponents].map(billing) });
  play.log?.({ type: 'fight-introduced', intro });
  advance(play);
}

export function getReady(play: Play, character: Fighter): void {
  const fight = fightOn(play.state);
  if (!fight?.unready.includes(character.id)) return;
  fight.unready = fight.unready.filter((id) => id !== character.id);
  if (fight.unready.length === 0) drawForPicks(play);
}

/** The most energy that a character can give up for Confidence, which comes before the fight's first roll. */
export function confidenceRoom(state: State, character: Fighter): number {
  const fight = fightOn(state);
  if (!fight?.party.includes(character.id) || !fightsForStanding(state, character) || character.down) return 0;
  const inTime =
    fight.party.length === 1 || isDuel(fight)
      ? fight.rounds === 0 && !character.prepared
      : fight.unready.includes(character.id);
  return inTime ? Math.min(character.energy, character.full) - 1 : 0;
}

export function showConfidence(play: Play, character: Fighter, { energy, words }: ActionOf<'confidence'>): void {
  if (energy > confidenceRoom(play.state, character)) refuse('Confidence must leave at least 1 energy.');
  character.confidence += energy;
  character.energy -= energy;
  character.full -= energy;
  play.log?.({ type: 'confidence', fighter: character.id, amount: energy, energy: character.energy, words });
}
