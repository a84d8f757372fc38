/**
 * What the maker sets out to find. Left to itself it would find the commonest answer to each question nearly every time,
 * so it draws the answer first, and casts a fight in which that answer is often right.
 */

import type { Random } from '../../../engine/random.ts';
import type { Step } from '../model/fight.ts';
import { piles } from '../model/piles.ts';
import { ANY_DICE, type Casting } from './fights.ts';
import type { Motif } from './motifs.ts';
import type { PuzzleKind } from './puzzle.ts';

export interface Theme extends Casting {
  kind: PuzzleKind;
  motifs: readonly Motif[];
  step: Step;
  /** Those that it mostly comes in. */
  grades: readonly number[];
  /** One is drawn, as the least energy that the hero should have left. */
  vigour: readonly number[];
  /** The answer shows its worth only in later rounds, so a glance at this one would miss it. */
  paysLater?: true;
}

const KICKS = piles(1, 4, 1);
const ONLY_KICKS = piles(0, 4, 0);

const PLAIN = {
  action: [2, 3],
  energy: [3, 6],
  chi: 0,
  foeAction: [2, 3],
  foeEnergy: [1, 4],
  foeDice: KICKS,
  special: 0.5,
  ability: 0.15,
  gang: 0.4,
  grades: [1, 2, 3],
  vigour: [1, 3, 3],
} as const;
const ATTACK = { ...PLAIN, kind: 'attack', step: 'attack' } as const;
const DEFENCE = { ...PLAIN, kind: 'defence', step: 'defend', action: [2, 4], foeDice: ANY_DICE } as const;
const CHI = {
  ...PLAIN,
  kind: 'chi',
  energy: [2, 5],
  chi: 1,
  foeDice: ANY_DICE,
  special: 0.2,
  ability: 0,
  vigour: [1, 2, 2],
} as const;
const BURN = {
  ...PLAIN,
  kind: 'burn',
  step: 'prepare',
  energy: [3, 4],
  special: 0.3,
  ability: 0,
  vigour: [3],
  paysLater: true,
} as const;
const STANCE = {
  ...CHI,
  kind: 'initiative',
  step: 'stance',
  action: [1, 2],
  energy: [2, 4],
  chi: 2,
  foeAction: [2, 2],
  grades: [1, 2],
  vigour: [1, 2],
} as const;

/** For when nothing else turns up. */
export const SUREST: Theme = { ...ATTACK, motifs: ['kick'], grades: [1, 2] };

const THEMES: readonly Theme[] = [
  SUREST,
  { ...ATTACK, motifs: ['punch'], foeDice: ANY_DICE, grades: [1, 3] },
  { ...ATTACK, motifs: ['throw'], action: [1, 3], grades: [2, 3] },
  {
    ...ATTACK,
    motifs: ['Charge'],
    action: [1, 2],
    foeAction: [1, 2],
    foeEnergy: [2, 4],
    gang: 0.6,
    grades: [1, 2],
    vigour: [2, 3, 3],
  },
  { ...DEFENCE, motifs: ['stake all'], vigour: [2, 3, 4] },
  { ...DEFENCE, motifs: ['stake some'], foeEnergy: [2, 4], grades: [2, 3], vigour: [1, 2] },
  { ...DEFENCE, motifs: ['take it'], action: [2, 3], foeAction: [1, 3], grades: [1], vigour: [2, 3, 4] },
  { ...BURN, motifs: ['no Burn'], foeAction: [1, 2], gang: 0.6, foeEnergy: [1, 2], foeDice: ONLY_KICKS, grades: [3] },
  {
    ...BURN,
    motifs: ['Burn for a punch', 'Burn for a kick', 'Burn for a throw'],
    action: [1, 1],
    foeAction: [1, 3],
    foeEnergy: [3, 4],
    foeDice: ANY_DICE,
    gang: 0.9,
    grades: [3],
  },
  { ...CHI, step: 'defend', motifs: ['Power Up'], grades: [1, 2] },
  { ...CHI, step: 'defend', motifs: ['Improvise'], grades: [3] },
  { ...CHI, step: 'attack', motifs: ['Improvise'], action: [1, 2], foeEnergy: [2, 4], grades: [1] },
  { ...STANCE, motifs: ['stance'], gang: 0.8, grades: [1] },
  { ...STANCE, motifs: ['no stance'], grades: [1], foeDice: KICKS, gang: 0.7, vigour: [1], paysLater: true },
  {
    ...ATTACK,
    kind: 'initiative',
    motifs: ['pass'],
    action: [1, 3],
    foeAction: [1, 2],
    foeDice: ANY_DICE,
    gang: 0.25,
    grades: [2],
    vigour: [1, 2, 3],
    paysLater: true,
  },
];

/** One that comes in this grade, if the kind has any. */
export function drawTheme(random: Random, grade: number, kind: PuzzleKind | undefined): Theme {
  const ofKind = THEMES.filter((theme) => !kind || theme.kind === kind);
  const ofGrade = ofKind.filter(({ grades }) => grades.includes(grade));
  return random.pick(ofGrade.length > 0 ? ofGrade : ofKind);
}
