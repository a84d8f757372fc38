import { counted } from '../../../engine/text/words.ts';
import type { Attack, Defence } from '../model/sheet.ts';

/** An attack's side effects in a few words, or nothing if it has none. */
export function effectOf({ movesLost, bars, minDefenceDice }: Attack): string {
  return [
    movesLost > 0 && `foe loses ${counted(movesLost, 'move')}`,
    bars && `cannot be ${bars === 'block' ? 'blocked' : 'dodged'}`,
    minDefenceDice > 1 && `needs ${minDefenceDice}+ defence dice`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** "4+, stops a punch" */
export function guardOf({ need, stops, damage }: Defence): string {
  return `${need}+, stops ${stops === 'any' ? 'anything' : `a ${stops}`}${damage > 0 ? `, ${damage} damage` : ''}`;
}
