/** How the computer chooses among the ways past an obstacle, or the horns of a dilemma. */
import type { Reasoned } from '../../../../engine/bot.ts';
import { must } from '../../../../engine/errors.ts';
import type { Random } from '../../../../engine/random.ts';
import { capitalised, counted, listed } from '../../../../engine/text/words.ts';
import { consequencesOf, DUE_WORDS } from '../../content/story/stakes.ts';
import type { Action } from '../../model/actions.ts';
import type { AttemptOption } from '../../model/decisions.ts';
import { fighterOf, nextEncounter } from '../../model/lookups.ts';
import { GRADES } from '../../model/sheet.ts';
import type { Detour, Effects } from '../../model/stakes.ts';
import type { State } from '../../model/state.ts';
import type { Encounter, Story } from '../../model/story.ts';

/** Roughly, in Chi for each of the party. A die matters less in a fight that is likely to be won anyway. */
const DIE: Record<Encounter['kind'], number> = { normal: 1, major: 2 };
const DETOURS: Record<Detour, number> = { avoid: 3, add: -4, alone: -2 };
/** A player would rather fight than watch a companion do it. */
const LOOKING_ON = -4;

function worthOf({ chi = 0, hurt = 0, edge = 0, fight }: Effects, kind: Encounter['kind']): number {
  return chi - hurt / 2 - edge * DIE[kind] + (fight ? DETOURS[fight] : 0);
}

export function chooseApproach(
  state: State,
  story: Story,
  options: readonly AttemptOption[],
  random: Random,
): Reasoned<Action> {
  const { approaches } = must(story.scene);
  const next = story.phase === 'level' ? nextEncounter(story) : undefined;
  const worth = ({ fighter, approach, grade, effects }: AttemptOption): number => {
    const later = approaches[approach]?.stakes?.later;
    const benched = (next?.alone || effects?.fight === 'alone') && fighterOf(state, fighter).companion;
    const now = effects ? worthOf(effects, next?.kind ?? 'normal') : GRADES.indexOf(grade) - 1;
    return now + (later ? worthOf(later.effects, 'major') : 0) + (benched ? LOOKING_ON : 0);
  };
  const best = must(random.shuffled(options).sort((a, b) => worth(b) - worth(a))[0]);
  const { fighter, approach, grade, effects } = best;
  const why = (): string => {
    const later = approaches[approach]?.stakes?.later;
    const outcome = [
      ...consequencesOf(effects ?? {}).map(({ text }) => text),
      ...(later
        ? consequencesOf(later.effects, 'opponents').map(({ text }) => `${text} ${DUE_WORDS[later.when]}`)
        : []),
    ];
    const gist = effects
      ? listed(outcome) || 'nothing is gained or lost'
      : `${capitalised(grade)}, from ${GRADES.indexOf(grade)} of 3 sources of skill`;
    return `The best of ${counted(options.length, 'choice')}: ${gist}.`;
  };
  return { action: { type: 'attempt', fighter, approach }, why };
}
