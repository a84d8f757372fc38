/** Steps call the cast and the handouts by name, and follow them to a new one. */
import type { Adventure, AdventureStep } from '../../../games/final-stand/model/index.ts';

function withSteps(adventure: Adventure, change: (step: AdventureStep) => AdventureStep): Adventure {
  const levels = adventure.levels.map((level) => ({ ...level, steps: level.steps.map(change) }));
  return { ...adventure, opening: adventure.opening.map(change), levels };
}

export function withMemberRenamed(adventure: Adventure, place: number, name: string): Adventure {
  const from = adventure.cast[place]?.name;
  const cast = adventure.cast.map((member, at) => (at === place ? { ...member, name } : member));
  return withSteps({ ...adventure, cast }, (step) => {
    if (step.type === 'fight')
      return { ...step, opponents: step.opponents.map((each) => (each === from ? name : each)) };
    return step.type === 'scene' && step.speaker === from ? { ...step, speaker: name } : step;
  });
}

export function withHandoutRenamed(adventure: Adventure, place: number, title: string): Adventure {
  const from = adventure.handouts[place]?.title;
  const handouts = adventure.handouts.map((handout, at) => (at === place ? { ...handout, title } : handout));
  return withSteps({ ...adventure, handouts }, (step) =>
    step.type === 'handout' && step.handout === from ? { ...step, handout: title } : step,
  );
}
