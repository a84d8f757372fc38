import { listed } from '../../../engine/text/words.ts';
import { diceReady } from '../advice/previews.ts';
import { ABILITY_RULES } from '../content/abilities.ts';
import { costAndDamage, guardOf } from '../content/techniques.ts';
import type { Fighter } from '../model/fight.ts';
import { isGang } from '../model/lookups.ts';
import { pilesInWords, slashed } from '../model/piles.ts';
import type { State } from '../model/state.ts';
import { specialsOf } from '../rules/characters/character.ts';
import { incomingAttack } from '../rules/fighting/defence.ts';
import { fixedDice } from '../rules/fighting/prepare.ts';
import { type Asked, askedIn } from './answers.ts';

/** All that bears on a puzzle, in words: a line for each fighter, and one for the moment. */
export function situationOf(state: State): string[] {
  const asked = askedIn(state);
  const { bout, me, foe } = asked;
  const hand = (fighter: Fighter): string =>
    bout.step === 'prepare' ? `${slashed(diceReady(fighter))} dice ready` : `${pilesInWords(fighter.moves)} in hand`;
  const line = (who: string, fighter: Fighter): string =>
    `${who}: ${listed([`${fighter.energy} energy`, `${fighter.chi} Chi`, hand(fighter)])}. ${meansOf(fighter)}`;
  return [line(`You, ${me.sheet.name}`, me), line(foe.sheet.name, foe), momentOf(asked)];
}

/** What a fighter has for the rounds to come. */
export function meansOf(fighter: Fighter): string {
  const { sheet, split, attacksUsed, defencesUsed, abilityUses } = fighter;
  const { attacks, defences } = specialsOf(sheet);
  const spent = (uses: number | undefined): string => (uses ? ', spent' : '');
  return [
    isGang(fighter)
      ? `A gang, with ${pilesInWords(fixedDice(fighter, split))} to roll at this energy, and no Burn or Charge.`
      : `${pilesInWords(split)} to roll each round.`,
    ...attacks.map((one) => `${one.name} (${costAndDamage(one)})${spent(attacksUsed[sheet.attacks.indexOf(one)])}.`),
    ...defences.map((one) => `${one.name} (${guardOf(one)})${spent(defencesUsed[sheet.defences.indexOf(one)])}.`),
    ...(sheet.ability && abilityUses > 0
      ? [`${sheet.ability} ×${abilityUses} (${ABILITY_RULES[sheet.ability].effect}).`]
      : []),
  ].join(' ');
}

function momentOf({ bout, me, foe }: Asked): string {
  switch (bout.step) {
    case 'prepare':
      return 'You are about to roll.';
    case 'stance':
      return `You have rolled, and failed with ${pilesInWords(me.failures)}.`;
    case 'defend':
      return `${incomingAttack(bout, foe).name} is coming, for ${bout.blow?.damage} damage.`;
    case 'discard':
      return `You must lose ${bout.owed} of your moves.`;
    default:
      return bout.passes > 0 ? `It is your attack. ${foe.sheet.name} has passed.` : 'It is your attack.';
  }
}
