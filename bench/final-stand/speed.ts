import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { duelInput } from '../../tests/support/api.ts';
import { atLeast, type Figure, perSecond, round } from '../figures.ts';
import { boardgame, duelGame, move, seatOfPlayer } from '../peers/boardgame-io.ts';
import { RELEASE, released } from '../released.ts';

const { rules } = finalStand;
const content = finalStand.content();
const input = duelInput();
const random = new Random('speed');

function ourDuel(box, play: typeof playOut): () => number {
  const context = { content: box.content(), random };
  return () => {
    const dice = new FastDice(random);
    return play(box.rules, box.rules.setup(input, context.content, dice), {
      botFor: () => box.bots.random,
      context,
      dice,
    });
  };
}

function theirDuel(): () => number {
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = boardgame('internal');
  const game = ProcessGameConfig(duelGame(input));
  const reduce = CreateGameReducer({ game });
  return () => {
    let state = InitializeGame({ game, numPlayers: 2 });
    let decisions = 0;
    for (; !state.ctx.gameover; decisions++) {
      const player = state.ctx.currentPlayer;
      state = reduce(state, move(player, random.pick(rules.candidates(state.G, seatOfPlayer(player), content))));
    }
    return decisions;
  };
}

export async function speed(): Promise<Figure[]> {
  const [box, engine] = await Promise.all(['src/games/final-stand/box.ts', 'src/engine/play.ts'].map(released));
  const [ours, before] = perSecond([ourDuel(finalStand, playOut), ourDuel(box.finalStand, engine.playOut)]);
  // It comes last, since it puts proxies through today's rules, and they are slow for the rest of the process.
  const [reducer] = perSecond([theirDuel()]);
  return [
    { what: 'Final Stand decisions a second, random play, one thread', value: round(ours) },
    atLeast(`… against the same duel in boardgame.io's reducer (${round(reducer)})`, ours / reducer, 227),
    atLeast(`… against ${RELEASE} (${round(before)})`, ours / before, 1),
  ];
}
