/** The narrator's stock. {a} does it, {b} has it done to them, {t} is a technique and {prop} is part of the scenery. */
import type { Backdrop } from '../model/fight.ts';
import type { Ability, Kind } from '../model/sheet.ts';
import type { Volume } from '../model/state.ts';

export const SCENERY: Record<Backdrop, { opening: string; props: string[] }> = {
  street: {
    opening: 'Shutters bang closed all along the street.',
    props: ['a noodle cart', 'a stack of crates', 'a parked rickshaw', 'a neon sign'],
  },
  rooftops: {
    opening: 'High above the lanterns, the tiles are slick with rain.',
    props: ['a chimney pot', 'a pigeon loft', 'a line of washing', 'a billboard'],
  },
  teahouse: {
    opening: 'The zither stops, and the waiter hides the good cups.',
    props: ['a lacquered table', 'a paper screen', 'a tower of steamers', 'a birdcage'],
  },
  temple: {
    opening: 'Incense hangs in the courtyard air.',
    props: ['a bronze bell', 'a stone lion', 'an incense burner', 'a rack of staves'],
  },
  docks: {
    opening: 'Fog rolls in over the creaking planks.',
    props: ['a barrel of eels', 'a heap of nets', 'a mooring post', 'a cargo crate'],
  },
  bamboo: {
    opening: 'The wind drops, and the bamboo goes still.',
    props: ['a stand of bamboo', 'a wayside shrine', 'a mossy lantern', 'a woodpile'],
  },
  palace: {
    opening: 'Footsteps ring on a floor polished for emperors.',
    props: ['a priceless vase', 'a gilded pillar', 'a jade screen', 'a ceremonial gong'],
  },
  foundry: {
    opening: 'Sparks drift through the red dark.',
    props: ['a coal wagon', 'a hanging chain', 'a quenching trough', 'a rack of tongs'],
  },
};

export const ATTACKS: Record<Kind, string[]> = {
  punch: [
    '{a} steps in with {t}.',
    '{a} snaps out {t}.',
    '{a} feints low, then fires {t}.',
    '{a} drives {t} at {b}.',
    '{a} twists from the hip into {t}.',
    '{a} closes the gap with {t}.',
  ],
  kick: [
    '{a} spins into {t}.',
    '{a} springs off {prop} with {t}.',
    '{a} whips {t} at {b}.',
    '{a} pivots and looses {t}.',
    '{a} leaves the ground for {t}.',
    '{a} skips forward into {t}.',
  ],
  throw: [
    '{a} grabs a sleeve and tries {t}.',
    '{a} ducks inside for {t}.',
    '{a} hooks an ankle for {t}.',
    '{a} catches a wrist and turns into {t}.',
    '{a} lunges at {b} for {t}.',
  ],
};

export const SPECIALS = [
  '{a} sinks into the stance and unleashes {t}!',
  '“{t}!” cries {a}.',
  '{a} has been saving this one: {t}!',
  'Years of training come down to this: {a} lets fly with {t}!',
  '{b} knows that stance too late. It is {t}!',
];
export const RECHARGED = ['“{t}!” roars {a}, calling it up again.', '{a} digs deep and finds one more {t}!'];
export const IMPROVISED = [
  'Part of {prop} comes along for the ride.',
  'It turns out that {prop} makes a handy weapon.',
  'There goes {prop}, swung like a club.',
];

export const CHARGED: Record<Volume, string[]> = {
  quiet: ['Every muscle is behind it.', 'It comes with a shout from the belly.'],
  cranked: ['Sparks trail behind it.', 'The air crackles.'],
  'to the max': ['It blazes like a comet.', 'A ring of blue fire goes ahead of it.'],
  'blow the amp': ['The sky splits to let it through.', 'Clocks stop all over Big City.'],
};

export const LIGHT_HITS: Record<Kind, string[]> = {
  punch: ['It clips {b} on the jaw.', '{b} takes it in the ribs.', 'Knuckles find {b}.', '{b} blinks it away.'],
  kick: ['It cracks against {b}.', '{b} hops back, wincing.', 'A heel catches {b}.', '{b} wears a dusty footprint.'],
  throw: [
    '{b} hits the floor.',
    '{b} goes sprawling.',
    '{b} stumbles into {prop}.',
    'The ground comes up to meet {b}.',
  ],
};

export const HEAVY_HITS: Record<Volume, string[]> = {
  quiet: [
    '{b} folds over, gasping.',
    '{b} reels into {prop}.',
    'It lands on {b} with a sound like a dropped sack.',
    '{b} staggers, spitting blood.',
  ],
  cranked: [
    '{b} crashes through {prop}.',
    '{b} skids ten feet on both heels.',
    'Dust jumps from every seam as it hits {b}.',
    '{b} turns a full circle in the air.',
  ],
  'to the max': [
    '{b} flies through {prop} and the wall behind it.',
    'A flash of white, and {b} is lying in a crater.',
    'The shock wave throws {b} and {prop} skyward.',
    '{b} bounces twice, trailing smoke.',
  ],
  'blow the amp': [
    '{b} is driven through {prop} and three city blocks.',
    '{b} leaves a furrow to the horizon.',
    'The harbour empties as it lands on {b}.',
    '{b} comes down a minute later, glowing.',
  ],
};

export const HARMLESS = ['{b} is not hurt.', 'It leaves no mark on {b}.'];
export const COUNTERS = ['The counter stings {b}.', '{b} pays for trying.', '{a} makes {b} regret it.'];

export const STOPS = {
  block: [
    '{a} turns it aside with a forearm.',
    '{a} catches the fist in an open palm.',
    '{a} blocks without looking.',
    '{a} slaps it away.',
  ],
  jab: ['{a} breaks the grip with a jab.', '{a} meets the grab with two knuckles.', '{a} jabs first.'],
  dodge: [
    '{a} is suddenly elsewhere.',
    '{a} leans back, and it wrecks {prop} instead.',
    '{a} ducks under it.',
    '{a} sways aside by a hair.',
  ],
  special: ['{a} answers with {t}, and it comes to nothing.', '{a} slips away with {t}.'],
};
export const FAILED_STOPS = [
  '{a} tries to meet it with {t}, too late.',
  '{a} guesses wrong with {t}.',
  'It tears through as {a} tries {t}.',
  '{a} is a beat slow with {t}.',
];

export const FIRST_MOVES = [
  '{a} moves first.',
  '{a} sees an opening.',
  '{a} is quicker off the mark.',
  '{a} breaks the stillness.',
];
export const PASSES = ['{a} holds back and waits.', '{a} beckons with four fingers.', '{a} gives ground, watching.'];
export const BURNS = [
  '{a} pushes past the limit.',
  '{a} spends breath that will be missed later.',
  '{a} grits their teeth and speeds up.',
];
export const STANCES = ['{a} strikes the ultimate pose.', '{a} shouts, and every limb finds its place.'];

export const POWER_UPS: Record<Volume, string[]> = {
  quiet: ['{a} takes one long breath and straightens.', '{a} wipes away the blood and stands taller.'],
  cranked: ['Sparks crawl over {a}.', '{a} growls, and the dust lifts from the floor.'],
  'to the max': ['An aura roars up around {a}.', 'Pebbles float as {a} begins to glow.'],
  'blow the amp': ['A pillar of light joins {a} to the clouds.', '{a} screams, and the tide goes out.'],
};

export const KNOCKOUTS = [
  '{b} takes one more step, and drops.',
  '{b} slides down {prop} and stays there.',
  '{b} topples like a felled tree.',
  'The lights go out for {b}.',
];

export const ABILITY_LINES: Record<Ability, string> = {
  'Dogged Tenacity': '{a} growls and gets back up.',
  'Confident Manner': '{a} declines to be impressed.',
  Meditation: '{a} steps back and listens to the universe.',
  'Experienced Technique': '{a} wastes not an inch of motion.',
  'Honest Determination': '{a} thinks of home, and will not fall.',
  'Gruff Pride': '{a} has a surprise for anyone who comes close.',
  'Double Team': 'One sibling vaults off the other as {a} doubles up.',
  'Heavy Attack': '{a} puts every pound behind the next one.',
  'Keeping Your Cool': '{a} finds time to wink.',
  'Tireless Optimism': '{a} meets it with a grin.',
  'Hidden Reserves': '{a} draws on something unexplained.',
  'Perfected Stance': '{a} does not shift a toe.',
  'Sucker-Punch': '“Look behind you!” says {a}.',
  'No Mercy': '{a} leaves no room to breathe.',
};
