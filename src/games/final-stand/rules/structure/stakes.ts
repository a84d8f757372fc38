/** What an approach gains and costs, now and later. */
import { clamp } from '../../../../engine/clamp.ts';
import { must } from '../../../../engine/errors.ts';
import type { Prospect } from '../../model/decisions.ts';
import type { RuleContext } from '../../model/game.ts';
import { figuresOf, isLastFight, partyOf } from '../../model/lookups.ts';
import { GRADES, type Grade, type Sheet } from '../../model/sheet.ts';
import { type Detour, type Effects, MAX_EFFECT, type Reckoning } from '../../model/stakes.ts';
import type { State } from '../../model/state.ts';
import { type Approach, type Encounter, MAX_FIGHTS, MAX_RECKONINGS, type Story } from '../../model/story.ts';
import { refigured } from '../characters/character.ts';
import { checkSkills } from '../characters/skills.ts';
import { gainChi } from '../rewards/chi.ts';

const GRADE_EDGES: Record<Grade, number> = { failure: 1, amateur: 0, student: -1, master: -2 };
export const ADDED_FIGHT: Encounter = { kind: 'normal', intro: '', opponents: [], added: true };

/** How an approach would go for this character. One that takes no skill goes as it would for an Amateur. */
export function prospectOf(state: State, story: Story, sheet: Sheet, { skills, stakes }: Approach): Prospect {
  const grade = skills.length > 0 ? checkSkills(sheet, skills) : 'amateur';
  if (!stakes) return { grade };
  const { needs = 'amateur', cost = {} } = stakes;
  const passes = skills.length === 0 || GRADES.indexOf(grade) >= GRADES.indexOf(needs);
  const gain = (passes && stakes.gain) || {};
  const fight = [gain.fight, cost.fight].find((detour) => detour && canTake(state, story, detour));
  const sum = (key: 'chi' | 'hurt' | 'edge', more = 0): number => bounded((gain[key] ?? 0) + (cost[key] ?? 0) + more);
  // A good grade is spent on the fight that it avoids, and is no help to an approach that fails.
  const graded = fight === 'avoid' ? 0 : Math.max(GRADE_EDGES[grade], passes ? -MAX_EFFECT : 0);
  const [chi, hurt, edge] = [sum('chi'), sum('hurt'), sum('edge', graded)];
  const effects = { ...(chi && { chi }), ...(hurt && { hurt }), ...(edge && { edge }), ...(fight && { fight }) };
  return { grade, passes, effects };
}

function bounded(amount: number): number {
  return clamp(amount, -MAX_EFFECT, MAX_EFFECT);
}

/** A level's last fight is always fought. */
function canTake(state: State, { phase, level }: Story, detour: Detour): boolean {
  if (phase !== 'level' || !level) return false;
  const { plan, results } = level;
  if (detour === 'avoid') return results.length < plan.fights.length - 1;
  return detour === 'add' ? plan.fights.length < MAX_FIGHTS : partyOf(state).length > 1;
}

/** Chi that a character does not have is paid in energy. */
export function applyFigures(state: State, story: Story, { chi = 0, hurt = 0, edge }: Effects): void {
  for (const character of partyOf(state)) {
    const short = Math.max(0, -chi - character.chi);
    gainChi(character, chi);
    character.energy = Math.max(1, character.energy - hurt - short);
  }
  if (edge) story.edge = bounded((story.edge ?? 0) + edge);
}

export function takeDetour({ log }: RuleContext, story: Story, detour: Detour): void {
  const level = must(story.level);
  const { fights } = level.plan;
  const next = level.results.length;
  if (detour === 'avoid') {
    level.results.push('won');
    story.scene = null;
    story.scenes = 0;
    log?.({ type: 'fight-avoided' });
    return;
  }
  const changed =
    detour === 'add'
      ? fights.toSpliced(next, 0, ADDED_FIGHT)
      : fights.with(next, { ...must(fights[next]), alone: true });
  level.plan = { ...level.plan, fights: changed };
}

export function owe(story: Story, reckoning: Reckoning): void {
  story.reckonings = [...(story.reckonings ?? []), reckoning].slice(-MAX_RECKONINGS);
}

/** Before a fight of this kind begins. Whatever is still owed comes due in the finale. */
export function callIn({ state, log }: RuleContext, story: Story, kind: Encounter['kind']): void {
  if (!story.reckonings) return;
  const due = story.reckonings.filter(({ when }) => isLastFight(story) || when === kind);
  story.reckonings = story.reckonings.filter((reckoning) => !due.includes(reckoning));
  for (const { text, warning, effects } of due) {
    applyFigures(state, story, effects);
    log?.({ type: 'came-due', text: text || warning, effects, figures: partyOf(state).map(figuresOf) });
  }
}

/** An opponent with so many more dice and twice as much energy, for each two characters that it faces. */
export function withEdge(sheet: Sheet, edge: number, facing = 1): Sheet {
  if (edge === 0) return sheet;
  return refigured(sheet, { action: sheet.action + edge, energy: sheet.energy + 2 * edge * Math.ceil(facing / 2) });
}
