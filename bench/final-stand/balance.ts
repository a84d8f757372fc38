/** How often a player is asked, and how ordinary characters fare against the usual opponents, all by the standard bot. */

import { actionOf } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { percent } from '../../src/engine/text/words.ts';
import { timelyClaims, usualPlay } from '../../src/games/final-stand/advice/index.ts';
import { playEncounter } from '../../src/games/final-stand/bots/simulation.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { builtIn as content } from '../../src/games/final-stand/content/content.ts';
import type { Event } from '../../src/games/final-stand/model/events.ts';
import type { Sheet } from '../../src/games/final-stand/model/sheet.ts';
import type { Input } from '../../src/games/final-stand/model/state.ts';
import { randomCharacter } from '../../src/games/final-stand/rules/characters/character.ts';
import {
  bookBoss,
  randomBoss,
  randomFighter,
  randomGang,
} from '../../src/games/final-stand/rules/characters/opponents.ts';
import { atLeast, atMost, type Figure, round, share } from '../figures.ts';

const { rules, bots, presets } = finalStand;

function followHints(input: Input | undefined, random: Random, log?: (event: Event) => void): number {
  if (!input) throw new Error('No such preset.');
  const dice = new FastDice(random);
  let prompts = 0;
  const botFor = (seat: string): typeof bots.standard => {
    if (seat === 'p1') prompts++;
    return bots.standard;
  };
  playOut(rules, rules.setup(input, content, dice), { botFor, context: { content, random }, dice, log });
  return prompts;
}

function partyOf(size: number, random: Random): Sheet[] {
  const party: Sheet[] = [];
  while (party.length < size) party.push(randomCharacter(random, content, party));
  return party;
}

type Player = typeof bots.standard;

const takesTheFocus: Player = (state, seat) => ({ action: usualPlay(state, seat), reason: '' });

/** Takes the best claim that pays whenever there is one, and spends the Chi as the standard bot does. */
const claimsAll: Player = (state, seat, context) => {
  const [best] = timelyClaims(rules.extras(state, seat).find(({ type }) => type === 'claim').offers);
  return best
    ? { action: { type: 'claim', name: best.name, words: '' }, reason: '' }
    : { action: actionOf(bots.standard, state, seat, context), reason: '' };
};

/** Each player meets the same opponents, with the same characters. */
function quickFightsWon(player: Player, runs: number): number {
  let won = 0;
  for (let run = 0; run < runs; run++) {
    const random = new Random(`quick/${run}`);
    const dice = new FastDice(random);
    const state = rules.setup(presets.quick(random, content), content, dice);
    playOut(rules, state, {
      botFor: (seat) => (seat === 'p1' ? player : bots.standard),
      context: { content, random },
      dice,
    });
    if (state.fight.winner === 'party') won++;
  }
  return won / runs;
}

export function quickFights(runs: number): Figure[] {
  const standard = quickFightsWon(bots.standard, runs);
  return [
    { what: `Quick fights won by the standard bot, of ${round(runs)}`, value: share(standard) },
    atMost('… by a player who also claims all the Chi that pays', quickFightsWon(claimsAll, runs), 0.75, share),
    atLeast(
      '… by a player who takes only the focused choice',
      quickFightsWon(takesTheFocus, runs),
      standard - 0.08,
      share,
    ),
  ];
}

export function balance(runs = 1000): Figure[] {
  const random = new Random('balance');
  const mean = (measure: () => number, times = runs): number =>
    Array.from({ length: times }, measure).reduce((sum, value) => sum + value, 0) / times;
  const chance = (size: number, chi: number, opponent: () => Sheet): number =>
    mean(() => {
      const matchup = { party: partyOf(size, random), opponents: [opponent()], chi: [chi, null] as const };
      return playEncounter(matchup, random).winner === 'party' ? 1 : 0;
    });
  const bySize = (chi: number): number[] =>
    [1, 2, 3, 4, 5, 6].map((size) => chance(size, chi, () => randomBoss(random, content, size)));

  const won = { normal: 0, major: 0 };
  const fought = { normal: 0, major: 0 };
  const stories = Math.ceil(runs / 10);
  const count = (event: Event): void => {
    if (event.type !== 'fight-ended' || (event.kind !== 'normal' && event.kind !== 'major')) return;
    fought[event.kind]++;
    if (event.winner === 'party') won[event.kind]++;
  };
  const promptsInASoloStory = mean(() => followHints(presets.story?.(random, content), random, count), stories);
  const prompts = mean(() => followHints(presets.quick?.(random, content), random));
  const odds = (what: string, ...chances: number[]): Figure => ({ what, value: chances.map(percent).join(', ') });
  return [
    atMost(`Prompts in a Quick fight for a player who follows the hints, over ${round(runs)}`, prompts, 15, round),
    ...quickFights(runs),
    { what: 'Prompts in a whole solo story of three levels', value: round(promptsInASoloStory) },
    odds("A solo story's normal and major fights won", won.normal / fought.normal, won.major / fought.major),
    odds(
      'A character with no Chi beats a 20/10 fighter',
      chance(1, 0, () => randomFighter(random, content)),
    ),
    odds(
      '… a 20/10 gang',
      chance(1, 0, () => randomGang(random, content)),
    ),
    odds(
      '… a 16/8 gang',
      chance(1, 0, () => randomGang(random, content, { action: 8 })),
    ),
    odds('Parties of one to six, with 6 Chi each, beat the default boss', ...bySize(6)),
    odds('… with no Chi', ...bySize(0)),
    odds(
      "Three with 6 Chi each beat the book's boss",
      chance(3, 6, () => bookBoss(random, content)),
    ),
  ];
}
