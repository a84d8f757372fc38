import type { EventOf } from '../model/events.ts';
import type { Fight, Side } from '../model/fight.ts';
import { leaveRound } from './fighter.ts';
import { fighterOf, fightOf, isDuel, membersOf, type Play } from './play.ts';
import { award, STANDING } from './standing.ts';

export function endFight(play: Play, winner: Side, how: EventOf<'fight-ended'>['how']): void {
  const { state, log } = play;
  const fight = fightOf(state);
  const winners = membersOf(fight, winner);
  fight.winner = winner;
  fight.bouts = [];
  fight.unready = [];
  fight.unpaired = [];
  fight.pick = null;
  for (const fighter of state.fighters) leaveRound(fighter);
  log?.({ type: 'fight-ended', kind: fight.kind, winner, winners: winners.slice(), how });

  for (const id of fight.party) {
    const character = fighterOf(state, id);
    const won = winners.includes(id);
    if (won && !character.down && character.rounds > 0 && !character.satOut) {
      award(play, character, 'confidence', character.confidence);
    }
    if (fight.kind === 'duel') award(play, character, 'duels', won ? STANDING.winDuel : STANDING.loseDuel);
    character.full = character.sheet.energy;
    character.energy = Math.min(character.energy, character.full);
  }
  if (isDuel(fight)) undoDuel(play, fight);
}

/** Any duel gives back the energy held before it. Sparring gives back everything. */
function undoDuel({ state, log }: Play, fight: Fight): void {
  for (const before of fight.before) {
    const duellist = fighterOf(state, before.id);
    duellist.energy = Math.min(before.energy, duellist.full);
    log?.({ type: 'healed', fighter: duellist.id, energy: duellist.energy });
    if (fight.kind !== 'sparring') continue;
    const { chi, abilityUses, claimed, standing, split } = before;
    Object.assign(duellist, { chi, abilityUses, claimed, standing });
    if (before.sheet.action === duellist.sheet.action) duellist.split = split;
    state.claims = state.claims.filter(({ fighter }) => fighter !== duellist.id);
  }
  fight.before = [];
}
