import { must } from '../../engine/errors.ts';
import type { Game, Outcome, Seat, SeatInfo } from '../../engine/game.ts';
import { counted } from '../../engine/text/words.ts';
import { candidates } from './candidates.ts';
import { LAST_WAVE } from './model/army.ts';
import { HORDE, type State } from './model/state.ts';
import { apply } from './rules/apply.ts';
import { setup } from './rules/campaign.ts';
import { decision, extras, toAct } from './rules/decisions.ts';
import type { LastStand } from './types.ts';

export const rules: Game<LastStand> = {
  setup,
  seats,
  toAct,
  decision,
  extras,
  candidates,
  apply,
  view: (state) => state,
  outcome,
  seatOf,
};

function seats({ players, settings }: State): SeatInfo[] {
  return [
    ...players.map(
      ({ seat, heroes }): SeatInfo => ({ id: seat, name: must(heroes[0]).name, role: 'player', computer: false }),
    ),
    { id: HORDE, name: 'The horde', role: 'horde', computer: !settings.personAsHorde },
  ];
}

/** A campaign that has been won stays won, however endless play turns out. */
function outcome({ phase, limits, won, wavesCleared }: State): Outcome | null {
  if (phase.type !== 'over') return null;
  const held =
    limits.wave === LAST_WAVE && wavesCleared < LAST_WAVE
      ? 'Held to the last wave'
      : `Held for ${counted(wavesCleared, 'wave')}`;
  return {
    result: won ? 'won' : 'lost',
    summary: phase.end === 'victory' ? held : `Fell in wave ${limits.wave}`,
    score: wavesCleared,
  };
}

function seatOf({ players }: State, roller: string): Seat {
  return players.find(({ seat, heroes }) => seat === roller || heroes.some(({ id }) => id === roller))?.seat ?? HORDE;
}
