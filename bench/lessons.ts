// What each lesson's move is worth to the end of its fight or wave, against the move that tempts.
import { FastDice } from '../src/engine/dice/fast.ts';
import { copy } from '../src/engine/json.ts';
import { PUPIL } from '../src/engine/lesson.ts';
import { playOut } from '../src/engine/play.ts';
import { Random } from '../src/engine/random.ts';
import { finalStand } from '../src/games/final-stand/box.ts';
import { lessons as fights } from '../src/games/final-stand/lessons/index.ts';
import { lastStand } from '../src/games/last-stand/box.ts';
import { lessons as stands } from '../src/games/last-stand/lessons/index.ts';
import { type Figure, share } from './figures.ts';

const RUNS = 2000;

const COURSES = [
  { box: finalStand, lessons: fights, isWon: ({ fight }) => fight.winner === 'party' },
  { box: lastStand, lessons: stands, isWon: ({ phase }) => phase.type === 'camp' },
];

/** The standard bot plays on for both sides. Run for run, the two moves start from the same luck. */
function won({ box, isWon }, { terrain, ...position }, action): number {
  const { rules, bots } = box;
  const content = box.content();
  let wins = 0;
  for (let run = 0; run < RUNS; run++) {
    const random = new Random(`lesson ${run}`);
    const dice = new FastDice(random);
    const state = { ...copy(position), ...(terrain && { terrain }) };
    rules.apply(state, PUPIL, action, dice);
    playOut(rules, state, { botFor: () => bots.standard, context: { content, random }, dice, until: isWon });
    if (isWon(state)) wins++;
  }
  return wins / RUNS;
}

export function lessons(): Figure[] {
  return COURSES.flatMap((course) =>
    course.lessons.flatMap(({ title, steps }) =>
      steps.map((make, place): Figure => {
        const step = make();
        const [taught, tempting] = [step.taught, step.tempting.action].map((move) => won(course, step.position, move));
        return {
          what: `${title}, step ${place + 1}: won after the taught move, and after the tempting one`,
          value: `${share(taught)}, ${share(tempting)}`,
          target: ['the taught move wins more', taught > tempting],
        };
      }),
    ),
  );
}
