import type { BotName } from '../../../engine/bot.ts';
import type { FightKind } from '../model/fight.ts';
import { isDuel } from '../model/lookups.ts';
import type { Sheet } from '../model/sheet.ts';
import { DEFAULT_SETTINGS, type FightInput } from '../model/state.ts';

/** One fight for the computer to play on both sides. It is plain JSON, so it can be sent to a worker. */
export interface Matchup {
  party: readonly Sheet[];
  /** In a duel of any kind, the one who is challenged. */
  opponents: readonly Sheet[];
  /** Left out: major against a lone opponent that is a boss or outnumbered, and otherwise normal. */
  kind?: FightKind | undefined;
  /** For the party, then the opponents. Standard unless given. */
  bots?: readonly [BotName, BotName] | undefined;
  /** What every fighter starts with, or a figure for each side. Left out or null, each has what its sheet says. */
  chi?: number | readonly [number | null, number | null] | undefined;
  /** The expert's playouts for one decision. */
  steps?: number | undefined;
}

const SETTINGS = { ...DEFAULT_SETTINGS, claims: false };

/** The input that sets the same fight up at a table, with every seat the computer's. */
export function matchupInput({ party, opponents, chi, kind: given }: Matchup): FightInput {
  const lone = opponents.length === 1 && (party.length > 1 || opponents[0]?.rank === 'boss');
  const kind = given ?? (lone ? 'major' : 'normal');
  const holding = (sheets: readonly Sheet[], side: 0 | 1): Sheet[] => {
    const amount = (typeof chi === 'number' ? chi : chi?.[side]) ?? null;
    return sheets.map((sheet) => (amount === null || amount === sheet.chi ? sheet : { ...sheet, chi: amount }));
  };
  const [ours, theirs] = [holding(party, 0), holding(opponents, 1)];
  const duel = isDuel({ kind });
  return {
    mode: 'fight',
    kind,
    party: (duel ? [...ours, ...theirs] : ours).map((sheet) => ({ sheet, computer: true })),
    opponents: duel ? [] : theirs,
    gm: 'computer',
    backdrop: 'street',
    settings: SETTINGS,
  };
}
