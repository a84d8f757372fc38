import boot from 'icon:boot-prints';
import shield from 'icon:bordered-shield';
import swords from 'icon:crossed-swords';
import banner from 'icon:flying-flag';
import arrow from 'icon:high-shot';
import type { RuleName } from '../../../games/last-stand/model/unit.ts';

/** The special rules, as the builder and the shop lay them out. */
export const RULE_GROUPS: readonly { title: string; icon: string; rules: readonly RuleName[] }[] = [
  { title: 'At range', icon: arrow, rules: ['Shooter (short)', 'Shooter (medium)', 'Shooter (long)', 'Wizard'] },
  {
    title: 'Attack',
    icon: swords,
    rules: ['Deadly', 'Fire', 'Poison', 'Freeze', 'Frenzy', 'Mounted', 'Hit & Run', 'Large', 'Death Blow'],
  },
  {
    title: 'Defence',
    icon: shield,
    rules: ['Armored', 'Tough', 'Regeneration', 'Camouflaged', 'Intimidating', 'Small'],
  },
  { title: 'Movement', icon: boot, rules: ['Fast', 'Slow', 'Flying', 'Strider', 'Stealthy'] },
  { title: 'Company', icon: banner, rules: ['Leader', 'Healer', 'Fearless', 'Undead'] },
];
