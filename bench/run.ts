// Prints the figures of docs/performance.md as Markdown: every section, or those named. Keep the machine quiet meanwhile.
import { availableParallelism, cpus } from 'node:os';
import type { Figure } from './figures.ts';
import { adventures } from './final-stand/adventures.ts';
import { balance } from './final-stand/balance.ts';
import { fighters } from './final-stand/bots.ts';
import { endgames } from './final-stand/endgames.ts';
import { mcts } from './final-stand/mcts.ts';
import { puzzles } from './final-stand/puzzles.ts';
import { speed } from './final-stand/speed.ts';
import { stories } from './final-stand/stories.ts';
import { tournament } from './final-stand/tournament.ts';
import { lab } from './lab.ts';
import { stalls } from './last-stand/campaigns.ts';
import { expertGain } from './last-stand/expert.ts';
import { pointerPreview } from './last-stand/preview.ts';
import { reading } from './last-stand/reading.ts';
import { siege } from './last-stand/siege.ts';
import { decisions } from './last-stand/speed.ts';
import { stairs } from './last-stand/stairs.ts';
import { hordeTurn } from './last-stand/turn.ts';
import { difficulties, heroes } from './last-stand/win-rates.ts';
import { lessons } from './lessons.ts';
import { standReviews, storyReview } from './review.ts';
import { bulk } from './server/bulk.ts';
import { growth } from './server/growth.ts';
import { server } from './server/server.ts';

const SECTIONS: Record<string, (size?: number) => Figure[] | Promise<Figure[]>> = {
  speed,
  lab,
  reviews: async (wanted?: number) => [...(await storyReview()), ...(await standReviews(wanted))],
  board: () => [...hordeTurn(), ...pointerPreview()],
  decisions,
  reading,
  server,
  growth,
  bulk,
  fighters,
  mcts,
  endgames,
  puzzles,
  heroes,
  expert: expertGain,
  balance,
  stories,
  adventures,
  tournament,
  difficulties,
  stalls,
  stairs,
  siege,
  lessons,
};

const wanted = (process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)).map((word) => {
  const [, name = word, size] = /^(siege|tournament|reviews|expert)=([1-9]\d*)$/.exec(word) ?? [];
  return { name, size: size ? Number(size) : undefined };
});
if (!wanted.every(({ name }) => Object.hasOwn(SECTIONS, name))) {
  console.error(`The sections are ${Object.keys(SECTIONS).join(', ')}. For fewer runs: siege=120, tournament=100.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log('| Section | What | Measured | Target |\n|---|---|---|---|');
for (const { name, size } of wanted) {
  for (const { what, value, target } of await SECTIONS[name](size)) {
    console.log(
      `| ${name} | ${what} | ${value} | ${target ? `${target[0]}: ${target[1] ? 'met' : '**missed**'}` : ''} |`,
    );
  }
}
