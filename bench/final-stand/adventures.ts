/** Whether an adventure's fights are as strong as they say, whoever turns up. */
import { readFileSync } from 'node:fs';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { opponentsFor, partyChance, rested } from '../../src/games/final-stand/bots/index.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { MAX_PARTY, type Sheet, STRENGTHS } from '../../src/games/final-stand/model/index.ts';
import { randomCharacter, readAdventure } from '../../src/games/final-stand/sheets/index.ts';
import { type Figure, processorTime, quantile, round, share } from '../figures.ts';

const PARTIES_OF_EACH_SIZE = 1;
const CHECKS = 1000;
const GAMES = 60;

const content = finalStand.content();
const { value: adventure } = readAdventure(readFileSync('examples/short-measure.yaml', 'utf8'), content);
const fights = adventure.levels.flatMap(({ steps }) => steps.filter((step) => step.type === 'fight'));

function partyOf(size: number, random: Random): Sheet[] {
  const party: Sheet[] = [];
  while (party.length < size) party.push(randomCharacter(random, content, party));
  return party;
}

function sizing(): Figure[] {
  const random = new Random('sizing');
  const misses: number[] = [];
  const times: number[] = [];
  for (let count = 0; count < MAX_PARTY * PARTIES_OF_EACH_SIZE; count++) {
    const party = partyOf(1 + (count % MAX_PARTY), random);
    for (const fight of fights) {
      const start = processorTime();
      const opponents = opponentsFor(adventure, fight, party);
      times.push(processorTime() - start);
      const chance = partyChance({ kind: fight.kind, party: rested(party), opponents }, CHECKS, 'other dice');
      misses.push(100 * Math.abs(chance - STRENGTHS[fight.strength ?? 'fair']));
    }
  }
  const spread = (values: number[]): string => `${round(quantile(values, 0.5))}, ${round(quantile(values, 1))}`;
  return [
    {
      what: `Points between a sized fight’s chance and its strength: median and worst of ${misses.length}`,
      value: spread(misses),
    },
    { what: 'Milliseconds to size one: median and worst', value: spread(times) },
  ];
}

/** Choices, claims and carried Chi all count here, as they do at a table. */
function inPlay(): Figure[] {
  const { rules, bots, presets } = finalStand;
  const random = new Random('in play');
  const dice = new FastDice(random);
  const won = adventure.levels.map(() => 0);
  for (let game = 0; game < GAMES; game++) {
    const state = rules.setup({ ...presets.story?.(random, content), adventure }, content, dice);
    playOut(rules, state, { botFor: () => bots.standard, context: { content, random }, dice });
    for (const [level, { verdict }] of state.story.recap.entries()) won[level] += Number(verdict === 'players');
  }
  const value = won.map((count) => share(count / GAMES)).join(', ');
  return [{ what: `Each level of the example won by a party of two that follows the hints, in ${GAMES} games`, value }];
}

export function adventures(): Figure[] {
  return [...sizing(), ...inPlay()];
}
