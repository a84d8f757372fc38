/** How a fight begins and ends. */

import type { Picture } from '../../../../engine/picture.ts';
import type { EventOf } from '../../model/events.ts';
import type { Backdrop, Fight, Fighter, FightKind, Side } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { billing, fighterOf, fightOf, fightOn, figuresOf, isDuel, membersOf } from '../../model/lookups.ts';
import type { Sheet } from '../../model/sheet.ts';
import { AUTOMATON, GM } from '../../model/state.ts';
import { copyFighter, enterFight, leaveRound, newFighter } from '../characters/fighter.ts';
import { allowClaim } from '../rewards/chi.ts';
import { award, STANDING } from '../rewards/standing.ts';
import { advance, drawForPicks } from './turns.ts';

export interface LineUp {
  kind: FightKind;
  backdrop: Backdrop;
  picture?: Picture | undefined;
  intro: string;
  /** In a duel, the challenger comes first. */
  party: Fighter[];
  opponents: readonly Sheet[];
}

export function beginFight(context: RuleContext, lineUp: LineUp): void {
  const { state } = context;
  const { kind, backdrop, picture, intro, party, opponents: sheets } = lineUp;
  const place = { backdrop, ...(picture && { picture }) };
  // A person cannot be in every pair at once, so the computer has the opponents until the GM takes them.
  const crowded = kind === 'normal' && party.length > 1 && state.settings.simultaneous && state.gm === 'person';
  const opponents = sheets.map((sheet) =>
    newFighter(`o${++state.opponentsMet}`, 'opponents', crowded ? AUTOMATON : GM, sheet, false),
  );
  state.fighters = state.fighters.filter(({ side }) => side === 'party').concat(opponents);
  const duel = opponents.length === 0;
  for (const fighter of state.fighters) {
    enterFight(fighter);
    if (!duel) allowClaim(fighter);
  }

  const ids = party.map(({ id }) => id);
  state.fight = {
    kind,
    ...place,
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
  context.log?.({ type: 'fight-began', kind, ...place, fighters: [...party, ...opponents].map(billing) });
  context.log?.({ type: 'fight-introduced', intro });
  advance(context);
}

export function getReady(context: RuleContext, character: Fighter): void {
  const fight = fightOn(context.state);
  if (!fight?.unready.includes(character.id)) return;
  fight.unready = fight.unready.filter((id) => id !== character.id);
  allowClaim(character);
  if (fight.unready.length === 0) drawForPicks(context);
}

export function endFight(context: RuleContext, winner: Side, how: EventOf<'fight-ended'>['how']): void {
  const { state, log } = context;
  const fight = fightOf(state);
  const winners = membersOf(fight, winner);
  fight.winner = winner;
  fight.bouts = [];
  fight.unready = [];
  fight.unpaired = [];
  fight.pick = null;
  for (const fighter of state.fighters) leaveRound(fighter);
  const party = fight.party.map((id) => fighterOf(state, id));
  for (const character of party) {
    character.full = character.sheet.energy;
    character.energy = Math.min(character.energy, character.full);
  }
  log?.({
    type: 'fight-ended',
    kind: fight.kind,
    winner,
    winners: winners.slice(),
    how,
    figures: state.fighters.map(figuresOf),
  });

  for (const character of party) {
    const won = winners.includes(character.id);
    if (won && !character.down && character.rounds > 0 && !character.satOut) {
      award(context, character, 'confidence', character.confidence);
    }
    if (fight.kind === 'duel') award(context, character, 'duels', won ? STANDING.winDuel : STANDING.loseDuel);
  }
  if (isDuel(fight)) undoDuel(context, fight);
}

/** Any duel gives back the energy held before it. Sparring gives back everything. */
function undoDuel({ state, log }: RuleContext, fight: Fight): void {
  for (const before of fight.before) {
    const duellist = fighterOf(state, before.id);
    duellist.energy = Math.min(before.energy, duellist.full);
    if (fight.kind === 'sparring') {
      const { chi, abilityUses, claimed, standing, split } = before;
      Object.assign(duellist, { chi, abilityUses, claimed, standing });
      if (before.sheet.action === duellist.sheet.action) duellist.split = split;
      state.claims = state.claims.filter(({ fighter }) => fighter !== duellist.id);
    }
    log?.({ type: 'healed', fighter: duellist.id, energy: duellist.energy, figures: [figuresOf(duellist)] });
  }
  fight.before = [];
}
