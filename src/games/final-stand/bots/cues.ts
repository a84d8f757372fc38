/** The action that plays each of an adventure's cues, for a person who is GM as for the computer. */
import { must } from '../../../engine/errors.ts';
import { unusedName } from '../../../engine/text/words.ts';
import type { Action, ActionOf } from '../model/actions.ts';
import { type Adventure, type AdventureLevel, type CastMember, STRENGTHS, type StepOf } from '../model/adventure.ts';
import { MAX_NAME } from '../model/bounds.ts';
import { type Cue, type CueOf, cuesOf, fightersOf, fightsBefore, speakerOf } from '../model/cues.ts';
import { leadersOf, nextEncounter } from '../model/lookups.ts';
import type { Sheet } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import type { LevelPlan, Story } from '../model/story.ts';
import { refigured } from '../rules/characters/character.ts';
import { bossFigures } from '../rules/characters/opponents.ts';
import { entrantsOf } from '../rules/structure/levels.ts';
import { boundedChance, tuned } from './tuning.ts';

/** Fights are sized for a party with this much Chi each, so that whatever a party wins or spends still counts. */
export const USUAL_CHI = 3;
/** The party that a boss is taken to be written for. */
const USUAL_PARTY = 2;

/** For a cue that `whyNotCue` allows. Sizing a fight takes some thousands of playouts. */
export function actionFor(state: State, cue: Cue): Action {
  const [story, adventure] = [must(state.story), must(state.adventure)];
  const played = { cue: cue.number };
  switch (cue.type) {
    case 'doom': {
      const { doom, volume } = adventure;
      return { type: 'doom', doom: { ...doom, tieIns: doom.tieIns ?? [] }, ...(volume && { volume }), ...played };
    }
    case 'level':
      return { type: 'level', plan: planOf(adventure, cue.level), ...played };
    case 'scene': {
      const { text, approaches } = cue;
      const member = adventure.cast.find(({ name }) => name === cue.speaker);
      const scene = { text, approaches, wait: false, ...(member && { speaker: speakerOf(member) }) };
      return { type: 'scene', scene, ...played };
    }
    case 'handout': {
      const handout = must(adventure.handouts.find(({ title }) => title === cue.handout));
      return { type: 'show', handout, ...(cue.alone && { to: finderOf(state) }), ...played };
    }
    case 'fight':
      return { ...fightFor(state, story, adventure, cue), ...played };
    case 'draft':
      return { type: 'draft', ...played };
  }
}

/** A scene that brings one of the cast on stage. */
export function entranceOf(member: CastMember): ActionOf<'scene'> {
  const text = member.entrance.trim() || `Enter ${member.name}.`;
  return { type: 'scene', scene: { text, approaches: [], wait: false, speaker: speakerOf(member) } };
}

/** Opponents are sized as each fight begins. */
function planOf({ levels }: Adventure, level: AdventureLevel): LevelPlan {
  const { notes: _notes, twists: _twists, steps, ...place } = level;
  const fights = steps
    .filter((step) => step.type === 'fight')
    .map(({ kind, alone, decides }) => ({
      kind,
      intro: '',
      opponents: [],
      ...(alone && { alone }),
      ...(decides && { decides }),
    }));
  return { ...place, fights, last: level.title === levels.at(-1)?.title };
}

/** Whoever made the latest attempt. A companion would tell nobody, so the first of the people has it instead. */
function finderOf(state: State): string {
  const readers = leadersOf(state);
  return must(readers.find(({ id }) => id === state.bookmark?.tried) ?? readers[0]).seat;
}

/** A fight that lies ahead drops those before it, and one that lies behind is fought again but does not count. */
function fightFor(state: State, story: Story, adventure: Adventure, cue: CueOf<'fight'>): ActionOf<'fight'> {
  const { kind, intro } = cue;
  const before = fightsBefore(story, cuesOf(adventure), cue);
  const { plan, results } = must(story.level);
  const places = [...plan.fights.entries()].slice(results.length).filter(([, { added }]) => !added);
  const [place, planned] = places[before] ?? [results.length, nextEncounter(story)];
  const alone = Boolean(cue.alone || planned.alone);
  const opponents = opponentsFor(adventure, cue, partyFor(state, alone));
  const encounter = { kind, intro, opponents, alone, ...(before < 0 && { added: true }) };
  return { type: 'fight', encounter, ...(place > results.length && { skip: place - results.length }) };
}

/** Those who would fight, at full energy. */
export function partyFor(state: State, alone: boolean | undefined): Sheet[] {
  return entrantsOf(state, must(state.story), alone).map(({ sheet, split }) => ({ ...sheet, split }));
}

export function rested(party: readonly Sheet[]): Sheet[] {
  return party.map((sheet) => ({ ...sheet, chi: USUAL_CHI }));
}

/** Whom this party meets in one of an adventure's fights. */
export function opponentsFor({ cast }: Adventure, fight: StepOf<'fight'>, party: readonly Sheet[]): Sheet[] {
  const { kind, strength } = fight;
  const fighters = fightersOf(cast);
  const listed = fight.opponents.map((each) =>
    typeof each === 'string' ? must(fighters.find(({ name }) => name === each)) : each,
  );
  const met = listed.slice(0, party.length);
  const last = must(listed.at(-1));
  while (kind === 'normal' && met.length < party.length) {
    const taken = met.map(({ name }) => name);
    met.push({ ...last, name: unusedName(last.name, taken, MAX_NAME) });
  }
  if (!strength) return met;
  const start = kind === 'major' ? [bossFor(last, party.length)] : met;
  const target = STRENGTHS[strength];
  return tuned(start, target, (opponents) => boundedChance(kind, rested(party), opponents, target));
}

/** Against more heroes a boss needs energy more than dice, as the default boss has. */
function bossFor(boss: Sheet, size: number): Sheet {
  const [usual, wanted] = [bossFigures(USUAL_PARTY), bossFigures(size)];
  return refigured(boss, {
    energy: (boss.energy * wanted.energy) / usual.energy,
    action: (boss.action * wanted.action) / usual.action,
  });
}
