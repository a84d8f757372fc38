import { playTrial } from '../../src/lab/trial.ts';
import { atLeast, type Figure, processorTime, round } from '../figures.ts';
import { RELEASE, released } from '../released.ts';

const BATCH = 10;
const WARMING_UP = 6;

/**
 * Whole campaigns of the standard bot, with the drawing of their tables and waves, against the first release. The two take
 * turns at batches of the same seeds, none of which is played twice, so both meet the same machine and nothing is remembered.
 */
export async function decisions(batches = 30): Promise<Figure[]> {
  const sides = [playTrial, (await released('src/lab/trial.ts')).playTrial].map((play) => ({
    play,
    made: 0,
    took: 0,
    won: 0,
  }));
  for (let batch = -WARMING_UP; batch < batches; batch++) {
    for (const side of batch % 2 ? sides : sides.toReversed()) {
      const started = processorTime();
      const results = Array.from({ length: BATCH }, (_, run) =>
        side.play({ type: 'stand', difficulty: 'normal' }, `decisions ${batch} ${run}`),
      );
      if (batch < 0) continue;
      side.took += processorTime() - started;
      for (const { decisions, won } of results)
        Object.assign(side, { made: side.made + decisions, won: side.won + won });
    }
  }
  const [now, before] = sides.map(({ made, took }) => (1000 * made) / took);
  const [wins, winsBefore] = sides.map(({ won }) => won);
  return [
    atLeast(
      `Last Stand decisions a second with standard (${round(now)}) against ${RELEASE} (${round(before)})`,
      now / before,
      2,
    ),
    { what: `… campaigns won of the same ${batches * BATCH}, now and then`, value: `${wins}, ${winsBefore}` },
  ];
}
