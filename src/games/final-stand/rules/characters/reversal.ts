import { MAX_ATTACKS, MAX_FIGURE } from '../../model/bounds.ts';
import type { Fighter } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { figuresOf, isHurt } from '../../model/lookups.ts';
import type { Reversal } from '../../model/sheet.ts';
import { refigured } from './character.ts';
import { replaceSheet } from './fighter.ts';

/** An opponent turns when a blow leaves it with half its energy or less. Its new sheet has no reversal left. */
export function reverse({ log }: RuleContext, fighter: Fighter, reversal: Reversal): void {
  if (fighter.side !== 'opponents' || !isHurt(fighter)) return;
  const { reversal: _, ...sheet } = fighter.sheet;
  const { energy = 0, chi = 0, action = 0, attack, ability, temperament } = reversal;
  replaceSheet(fighter, {
    ...refigured({ ...sheet, split: fighter.split }, { action: sheet.action + action }),
    ...(attack && sheet.attacks.length < MAX_ATTACKS && { attacks: [...sheet.attacks, attack] }),
    ...(ability && { ability }),
    ...(temperament && { temperament }),
  });
  fighter.energy = Math.min(fighter.full, fighter.energy + energy);
  fighter.chi = Math.min(MAX_FIGURE, fighter.chi + chi);
  log?.({ type: 'reversal', fighter: fighter.id, reversal, figures: [figuresOf(fighter)] });
}
