import type { RuleEntry } from '../../../engine/narration.ts';
import { PRICES } from '../content/prices.ts';
import { RULE_NAMES, type RuleName } from '../model/unit.ts';
import { type Note, ruling, section } from './entry.ts';

const NO_STACKING = ruling('Fire and Poison together still add only 1.');

const RULES: Record<RuleName, [text: string, ...notes: Note[]]> = {
  Armored: ['Saves against any hit on 4+, whether shot or struck.'],
  Camouflaged: ['Has cover from shots wherever it stands.'],
  Deadly: [
    'When it rolls a 6 to hit, the target takes a wound without any roll of its own.',
    ruling('Cover is skipped too.'),
  ],
  'Death Blow': [
    'Its death hits everyone within 3", on both sides, and can set off other Death Blows.',
    ruling('Armor is the only save against it, and a stunned unit tests Quality as usual.'),
  ],
  Fast: ['Advances 8", and Rushes or Charges 16".'],
  Fearless: ['Gets a second try at a failed morale test, unless it is stunned.'],
  Fire: ['Adds 1 to the wound rolls of those that it wounds.', NO_STACKING],
  Flying: [
    'Nothing on the table hinders its moves, so long as it ends on a free spot.',
    ruling('Cover still protects it.'),
  ],
  Freeze: [
    'After a hit, roll a die. On 4+ the target cannot move when it next activates.',
    ruling('A hit that is saved does not freeze.'),
  ],
  Frenzy: ['Rolls again when it misses in melee.'],
  Healer: [
    'When a friend within 3" would die, 4+ leaves that friend stunned instead.',
    ruling('More Healers give no more tries.'),
  ],
  'Hit & Run': ['Those that it charges do not strike back. Afterwards it may move off 3", to at least 1" from anyone.'],
  Intimidating: [
    'As a melee starts, its opponent tests Quality, and on a failure must roll its hits again. It does not scare others of its kind.',
    ruling('Heroes test as well, even with morale off, and Fearless gives a second try.'),
  ],
  Large: [
    'Rolls melee misses again, unless its opponent is Large too. Anyone shooting at it rolls misses again.',
    ruling('It is the shooter who gets that second roll.'),
  ],
  Leader: [
    'Rolls three dice before it acts. For each 4+, a different unstunned friend within 6" takes an extra action.',
    ruling('An extra action is not an activation, so it brings no spell and no further orders.'),
  ],
  Mounted: ['Attacks twice on the charge. The target makes a single wound roll.'],
  Poison: ['Adds 1 to the wound rolls of those that it wounds.', NO_STACKING],
  Regeneration: ['When it would die, 4+ leaves it stunned instead. A Healer tries only if this fails.'],
  'Shooter (short)': ['Can shoot at an enemy that it sees within 9".'],
  'Shooter (medium)': ['Can shoot at an enemy that it sees within 18".'],
  'Shooter (long)': ['Can shoot at an enemy that it sees within 27".'],
  Slow: ['Advances 4", and Rushes or Charges 8".'],
  Small: [
    'Must roll its melee hits again, unless its opponent is Small too. Anyone shooting at it must roll hits again.',
  ],
  Stealthy: [
    'Comes on last, on any spot over 9" from all its enemies. An enemy with no such spot joins its group at the edge.',
    ruling('The horde’s Stealthy units come on before the heroes’. A hero with no such spot stands anywhere.'),
  ],
  Strider: ['Difficult ground does not slow it.'],
  Tough: [
    'Its first two wounds bring no wound roll, and it takes a total of 8 to kill.',
    ruling('If it is stunned with under three markers, a blow that would finish it gives it a wound.'),
  ],
  Undead: ['Stays on the table when the horde’s morale breaks.'],
  Wizard: [
    'Tries one spell each activation, before or after its action, and casts it on 4+. Fire is a hit with +1 to the wound roll, at 12". Freeze is a hit with that rule, at 18". It must see the target.',
    ruling(
      'The hit is a shot, but nothing re-rolls the 4+ and none of the Wizard’s other rules help. The horde casts Fire when it can.',
    ),
  ],
};

/** "Hit & Run" is `hit-and-run`, and "Shooter (long)" is `shooter-long`. */
export function entryIdOf(rule: RuleName): string {
  return rule.toLowerCase().replace('&', 'and').replace(/[()]/g, '').replaceAll(' ', '-');
}

export function ruleText(rule: RuleName): string {
  return RULES[rule][0];
}

export const SPECIAL_RULES: RuleEntry[] = section('Special rules', [
  {
    id: 'special-rules',
    title: 'Prices',
    text: 'What each special rule costs. The three Shooter ranges are one rule.',
    table: [['Rule', 'Points'], ...RULE_NAMES.map((rule) => [rule, String(PRICES.rules[rule])])],
  },
  ...RULE_NAMES.map((rule) => {
    const [text, ...notes] = RULES[rule];
    return { id: entryIdOf(rule), title: rule, text, ...(notes.length > 0 && { notes }) };
  }),
]);
