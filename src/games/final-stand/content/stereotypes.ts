import type { Stereotype } from '../model/content.ts';

export const stereotypes: Stereotype[] = [
  {
    name: 'Street Bum',
    blurb: 'Raised by the gutter, and impossible to keep down.',
    skills: ['contacts', 'perception'],
    quirks: [
      { name: 'Bad Manners', chi: 3, uses: 2 },
      { name: 'Street Smarts', chi: 3, uses: 2 },
    ],
    ability: 'Dogged Tenacity',
    cue: 'a bottle in a paper bag',
  },
  {
    name: 'Snooty Aristocrat',
    blurb: 'Born better than you, and happy to explain why.',
    skills: ['persuasion', 'contacts'],
    quirks: [
      { name: 'Snide Comment', chi: 3, uses: 2 },
      { name: 'Aloof Behaviour', chi: 3, uses: 2 },
    ],
    ability: 'Confident Manner',
    cue: 'a painted silk fan',
  },
  {
    name: 'Quiet Mystic',
    blurb: 'Half here, half somewhere higher.',
    skills: ['perception', 'acrobatics'],
    quirks: [
      { name: 'Moment of Contemplation', chi: 3, uses: 2 },
      { name: 'Cryptic Comment', chi: 3, uses: 2 },
    ],
    ability: 'Meditation',
    cue: 'a loop of prayer beads',
  },
  {
    name: 'Old Master',
    blurb: 'Has forgotten more kung fu than you will learn, some of it this morning.',
    skills: ['perception', 'persuasion'],
    quirks: [
      { name: 'Reprimand the Young', chi: 3, uses: 2 },
      { name: 'Senile Moment', chi: 3, uses: 2 },
    ],
    ability: 'Experienced Technique',
    cue: 'a gnarled cane',
  },
  {
    name: 'Simple Peasant',
    blurb: 'Fresh from the paddy, with a stout heart and strong arms.',
    skills: ['perception', 'independence'],
    quirks: [
      { name: 'Naive Wonder', chi: 3, uses: 2 },
      { name: 'Humble Pie', chi: 3, uses: 2 },
    ],
    ability: 'Honest Determination',
    cue: 'a wide straw hat',
  },
  {
    name: 'Grizzled Soldier',
    blurb: 'Has seen three wars and enjoyed none of them.',
    skills: ['independence', 'intrusion'],
    quirks: [
      { name: 'Bitter and Twisted', chi: 3, uses: 2 },
      { name: 'Grudging Respect', chi: 3, uses: 2 },
    ],
    ability: 'Gruff Pride',
    cue: 'a patch over one eye',
  },
  {
    name: 'Cheeky Siblings',
    blurb: 'Two bodies, one sheet, and no respect.',
    skills: ['intrusion', 'acrobatics'],
    quirks: [
      { name: 'Act the Fool', chi: 3, uses: 2 },
      { name: 'Practical Joke', chi: 3, uses: 2 },
    ],
    ability: 'Double Team',
    cue: 'matching headbands',
  },
  {
    name: 'Towering Ox',
    blurb: 'Enormous, kindly, and a danger to furniture.',
    skills: ['raw strength', 'persuasion'],
    quirks: [
      { name: 'Goof', chi: 3, uses: 2 },
      { name: 'Looming Presence', chi: 3, uses: 2 },
    ],
    ability: 'Heavy Attack',
    cue: 'a shirt three sizes too small',
  },
  {
    name: 'Smooth Operator',
    blurb: 'Never early, never ruffled, never paying for the drinks.',
    skills: ['persuasion', 'acrobatics'],
    quirks: [
      { name: 'Perfectly Groomed', chi: 3, uses: 2 },
      { name: 'R&R', chi: 3, uses: 2 },
    ],
    ability: 'Keeping Your Cool',
    cue: 'mirrored sunglasses',
  },
  {
    name: 'Laughing Joker',
    blurb: 'Finds the funny side, usually at the worst moment.',
    skills: ['persuasion', 'acrobatics'],
    quirks: [
      { name: 'Cracking Wise', chi: 3, uses: 2 },
      { name: 'Inappropriate Laugh', chi: 3, uses: 2 },
    ],
    ability: 'Tireless Optimism',
    cue: 'a cap with a bell on it',
  },
  {
    name: 'Mysterious Stranger',
    blurb: 'Arrived from nowhere, for reasons not given.',
    skills: ['intrusion', 'perception'],
    quirks: [
      { name: 'Strange Behaviour', chi: 3, uses: 2 },
      { name: 'Shocking Revelation', chi: 6, uses: 1 },
    ],
    ability: 'Hidden Reserves',
    cue: 'a deep hood',
  },
  {
    name: 'Cocky Perfectionist',
    blurb: 'Trains before dawn and mentions it often.',
    skills: ['acrobatics', 'independence'],
    quirks: [
      { name: 'Taunt', chi: 3, uses: 2 },
      { name: 'Frustration', chi: 3, uses: 2 },
    ],
    ability: 'Perfected Stance',
    cue: 'a spotless white uniform',
  },
  {
    name: 'Good-at-Heart Rogue',
    blurb: 'Would steal your purse, then spend it on an orphan.',
    skills: ['contacts', 'intrusion'],
    quirks: [
      { name: 'Dishonest Cheat', chi: 3, uses: 2 },
      { name: 'Spontaneous Kindness', chi: 3, uses: 2 },
    ],
    ability: 'Sucker-Punch',
    cue: "somebody else's lucky coin",
  },
  {
    name: 'Reformed Villain',
    blurb: 'On the right side now, and no nicer for it.',
    skills: ['intrusion', 'acrobatics'],
    quirks: [
      { name: 'Scathing Insult', chi: 3, uses: 2 },
      { name: 'Complete Asshole', chi: 3, uses: 2 },
    ],
    ability: 'No Mercy',
    cue: 'a high-collared black cape',
  },
];
