import type { Scoring } from '../../../engine/box.ts';
import type { Tagged } from '../../../engine/game.ts';
import type { Input } from '../model/input.ts';
import type { State } from '../model/state.ts';
import type { LastStand } from '../model/types.ts';
import { HOST_ACTIONS } from '../rules/host.ts';

export const scoring = {
  showing: ({ players: [first], siege, wavesCleared }: State) => ({
    mode: siege ? 'siege' : 'stand',
    hero: first?.heroes[0]?.name ?? '',
    level: siege?.tier ?? 1,
    score: wavesCleared,
    spare: first?.points ?? 0,
  }),
  helpIn({ type }: Tagged) {
    if (type === 'enrol') return 'company';
    return HOST_ACTIONS.some((overrule) => overrule === type) ? 'overrule' : null;
  },
  asPlayed: <T extends Pick<Input, 'siege'>>(input: T, { siege }: State): T =>
    input.siege && siege && !siege.gate ? { ...input, siege: { ...input.siege, tiers: siege.tier } } : input,
} satisfies Scoring<LastStand>;
