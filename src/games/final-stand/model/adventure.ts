/** A game session that was prepared away from any table. */
import { z } from 'zod';
import { noSuch, quoted } from '../../../engine/text/words.ts';
import { MAX_APPROACHES, MAX_LEVELS, MAX_NAME, MAX_PARTY, MAX_TWISTS, whole, words } from './bounds.ts';
import { appearanceSchema, sheetSchema } from './sheet.ts';
import {
  approachSchema,
  doomSchema,
  encounterSchema,
  handoutSchema,
  levelPlanSchema,
  MAX_BENCH,
  MAX_FIGHTS,
  MAX_LABEL,
  MAX_NOTES,
  rewardSchema,
  VOLUMES,
  whyNotHandout,
  whyNotReward,
  whyNotScene,
} from './story.ts';

export const MAX_CAST = MAX_BENCH;
export const MAX_HANDOUTS = 24;
export const MAX_STEPS = 24;
export const MAX_OFFERED_REWARDS = 3;
/** As JSON. It leaves room in a request for a party and a pack. */
const MAX_ADVENTURE_BYTES = 200_000;

/** Every name may be blank while the adventure is being written. */
const title = z.string().trim().max(MAX_NAME);
const label = z.string().trim().max(MAX_LABEL);

/** How often a rested party wins a fight of each strength. */
export const STRENGTHS = { easy: 0.9, fair: 0.75, hard: 0.55, desperate: 0.3 } as const;
export type Strength = keyof typeof STRENGTHS;
export const STRENGTH_NAMES = Object.keys(STRENGTHS) as Strength[];

/** How the latest fight went, or the latest skill check. */
export const OUTCOMES = ['won', 'lost', 'passed', 'failed'] as const;
/** One of the `OUTCOMES`, or the label of an approach that was taken. Otherwise the step is passed over. */
const when = label.optional();

const castMemberSchema = z.object({
  name: title,
  notes: words,
  /** Read out when they are brought on stage. */
  entrance: words,
  ...appearanceSchema.shape,
  /** It fights under the member's name and looks. */
  sheet: sheetSchema.optional(),
});
export type CastMember = z.infer<typeof castMemberSchema>;

const stepSchema = z.discriminatedUnion('type', [
  /** With approaches it is a skill check or a dilemma. `speaker` is one of the cast. */
  z.object({
    type: z.literal('scene'),
    text: words,
    speaker: title.optional(),
    approaches: z.array(approachSchema.extend({ label })).max(MAX_APPROACHES),
    when,
    notes: words,
  }),
  /** `handout` is a title. With `alone` it is for whoever made the latest attempt. */
  z.object({ type: z.literal('handout'), handout: title, alone: z.boolean().optional(), when, notes: words }),
  encounterSchema.pick({ kind: true, intro: true, alone: true, decides: true }).extend({
    type: z.literal('fight'),
    /** Sheets, or names from the cast. A larger party meets more of the last. */
    opponents: z.array(z.union([title, sheetSchema])).max(MAX_PARTY),
    /** The opponents are sized to the party for this. Without it they fight as written. */
    strength: z.enum(STRENGTH_NAMES).optional(),
    notes: words,
  }),
]);
export type AdventureStep = z.infer<typeof stepSchema>;
export type StepOf<Type extends AdventureStep['type']> = Extract<AdventureStep, { type: Type }>;

const steps = z.array(stepSchema).max(MAX_STEPS);
const twists = z.array(words).max(MAX_TWISTS);

const levelSchema = levelPlanSchema
  .pick({ hook: true, environment: true, backdrop: true, picture: true, rest: true })
  .extend({
    title,
    notes: words,
    /** Those after its last fight are the fluff that follows its twist. */
    steps,
    /** By whose the level is. */
    twists: z.object({ players: twists, gm: twists, even: twists }),
  });
export type AdventureLevel = z.infer<typeof levelSchema>;

/** An adventure that may be unfinished. */
export const draftSchema = z.object({
  /** Its title is the adventure's. */
  doom: doomSchema.pick({ happened: true, coming: true, villain: true, tieIns: true }).extend({ title }),
  volume: z.enum(VOLUMES).optional(),
  notes: z.string().max(MAX_NOTES),
  /** The GM puts up one of these. */
  rewards: z.array(rewardSchema).max(MAX_OFFERED_REWARDS),
  cast: z.array(castMemberSchema).max(MAX_CAST),
  handouts: z.array(handoutSchema.extend({ title })).max(MAX_HANDOUTS),
  /** The fluff before the first level. */
  opening: steps,
  levels: z.array(levelSchema).max(MAX_LEVELS),
});
export type Adventure = z.infer<typeof draftSchema>;

export const adventureSchema = draftSchema.check(({ value, issues }) => {
  if (issues.length > 0) return;
  for (const fault of adventureFaults(value)) issues.push({ code: 'custom', input: value, ...fault });
});

/** The Doom, the draft, and every level and step. */
export const MOST_CUES = 2 + MAX_STEPS + MAX_LEVELS * (1 + MAX_STEPS);
/** A place in the running order, which is `cuesOf(adventure)`. One past its end is after the draft. */
export const cueNumber = whole(0, MOST_CUES);

/** Where the GM has got to in an adventure. */
export const bookmarkSchema = z.object({
  /** The cue after the last that was played, or the one that the GM turned to. */
  cue: cueNumber,
  /** The labels of the approaches that were taken, the latest last. */
  taken: z.array(label).max(MOST_CUES),
  /** Who made the latest attempt, and whether the latest skill check was passed. */
  tried: z.string().max(20).optional(),
  passed: z.boolean().optional(),
});
export type Bookmark = z.infer<typeof bookmarkSchema>;

export const BLANK_ADVENTURE: Adventure = {
  doom: { title: '', happened: '', coming: '' },
  notes: '',
  rewards: [],
  cast: [],
  handouts: [],
  opening: [],
  levels: [],
};

export interface AdventureFault {
  path: (string | number)[];
  message: string;
}

type Path = AdventureFault['path'];

function fault(path: Path, message: string | false | null): AdventureFault[] {
  return message ? [{ path, message }] : [];
}

/** All that keeps an adventure from being played. */
export function adventureFaults(adventure: Adventure): AdventureFault[] {
  const { doom, rewards, cast, handouts, opening, levels } = adventure;
  const bytes = new TextEncoder().encode(JSON.stringify(adventure)).length;
  return [
    ...fault(['doom', 'title'], !doom.title.trim() && 'The adventure needs a title.'),
    ...rewards.flatMap((reward, at) => fault(['rewards', at], whyNotReward(reward))),
    ...nameFaults('cast', 'name', cast),
    ...nameFaults('handouts', 'title', handouts),
    ...handouts.flatMap((handout, at) => fault(['handouts', at], whyNotHandout(handout))),
    ...opening.flatMap((step, at) =>
      step.type === 'fight'
        ? fault(['opening', at], 'Fights come inside a level.')
        : stepFaults(adventure, step, ['opening', at]),
    ),
    ...fault(['levels'], levels.length === 0 && 'The adventure needs a level.'),
    ...nameFaults('levels', 'title', levels),
    ...levels.flatMap((level, at) => levelFaults(adventure, level, ['levels', at])),
    ...fault(
      [],
      bytes > MAX_ADVENTURE_BYTES &&
        `The adventure takes ${Math.ceil(bytes / 1000)} kB without its pictures, and the limit is ${MAX_ADVENTURE_BYTES / 1000}.`,
    ),
  ];
}

function nameFaults<Key extends string>(list: string, key: Key, items: Record<Key, string>[]): AdventureFault[] {
  const names = items.map((item) => item[key]);
  return names.flatMap((name, at) =>
    fault(
      [list, at, key],
      name.trim()
        ? names.indexOf(name) < at && `Two of the ${list} are called ${quoted(name)}.`
        : `Each of the ${list} needs a ${key}.`,
    ),
  );
}

function levelFaults(adventure: Adventure, level: AdventureLevel, path: Path): AdventureFault[] {
  const fights = level.steps.filter((step) => step.type === 'fight');
  const at = (step: AdventureStep): Path => [...path, 'steps', level.steps.indexOf(step)];
  const [, rival] = fights.filter(({ decides }) => decides);
  const surplus = fights[MAX_FIGHTS];
  return [
    ...fault(path, fights.length === 0 && `The level ${quoted(level.title)} needs a fight.`),
    ...(surplus ? fault(at(surplus), `A level has at most ${MAX_FIGHTS} fights.`) : []),
    ...(rival ? fault([...at(rival), 'decides'], 'Only one fight can decide a level.') : []),
    ...level.steps.flatMap((step, place) => stepFaults(adventure, step, [...path, 'steps', place])),
    ...Object.entries(level.twists).flatMap(([verdict, texts]) =>
      texts.flatMap((text, place) =>
        fault([...path, 'twists', verdict, place], !text.trim() && 'A twist needs a few words.'),
      ),
    ),
  ];
}

function whyNotAmong(what: string, name: string | undefined, names: string[]): string | null {
  if (name === undefined || names.includes(name)) return null;
  const missing = names.length > 0 ? noSuch(what, name, names) : `no ${what} ${quoted(name)}`;
  return `There is ${missing}${missing.endsWith('?') ? '' : '.'}`;
}

function stepFaults(adventure: Adventure, step: AdventureStep, path: Path): AdventureFault[] {
  const { cast, handouts } = adventure;
  const names = cast.map(({ name }) => name);
  if (step.type === 'fight') {
    const { kind, opponents } = step;
    const whyNotOpponent = (name: string): string | false =>
      whyNotAmong('member of the cast', name, names) ??
      (!cast[names.indexOf(name)]?.sheet && `${name} needs a sheet to fight with.`);
    return [
      ...fault(path, opponents.length === 0 && 'A fight needs an opponent.'),
      ...fault([...path, 'opponents'], kind === 'major' && opponents.length > 1 && 'A major fight has one opponent.'),
      ...opponents.flatMap((opponent, at) =>
        fault([...path, 'opponents', at], typeof opponent === 'string' && whyNotOpponent(opponent)),
      ),
    ];
  }
  const titles = handouts.map((handout) => handout.title);
  return [
    ...(step.type === 'scene'
      ? [
          ...fault(path, whyNotScene(step)),
          ...fault([...path, 'speaker'], whyNotAmong('member of the cast', step.speaker, names)),
        ]
      : fault([...path, 'handout'], whyNotAmong('handout', step.handout, titles))),
    ...fault(
      [...path, 'when'],
      step.when !== undefined && whyNotAmong('outcome or earlier approach', step.when, conditionsFor(adventure, step)),
    ),
  ];
}

/** What a step's `when` may be. */
export function conditionsFor({ opening, levels }: Adventure, step: AdventureStep): string[] {
  const all = [...opening, ...levels.flatMap((level) => level.steps)];
  const approaches = all.slice(0, all.indexOf(step)).flatMap((each) => (each.type === 'scene' ? each.approaches : []));
  return [...new Set([...OUTCOMES, ...approaches.map((approach) => approach.label)])];
}
