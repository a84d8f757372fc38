import { TeamGenerators } from '@pkmn/randoms';
import { Battle } from '@pkmn/sim';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { duelInput } from '../../tests/support/api.ts';
import { atLeast, type Figure, perSecond, round } from '../figures.ts';
import { boardgame, duelGame, move, seatOfPlayer } from '../peers/boardgame-io.ts';

const { rules, bots } = finalStand;
const content = finalStand.content();
const input = duelInput();
const random = new Random('speed');

function ourDuel(): number {
  const dice = new FastDice(random);
  return playOut(rules, rules.setup(input, content, dice), {
    botFor: () => bots.random,
    context: { content, random },
    dice,
  });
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

/** Teams are drawn beforehand, so that only battles are timed. */
function showdownBattle(): () => number {
  const generator = TeamGenerators.getTeamGenerator('gen9randombattle', [1, 2, 3, 4]);
  const teams = Array.from({ length: 20 }, () => generator.getTeam());
  return () => {
    const [p1, p2] = [0, 1].map(() => ({ team: structuredClone(random.pick(teams)) }));
    const battle = new Battle({ formatid: 'gen9randombattle', p1, p2 });
    let decisions = 0;
    while (!battle.ended) {
      for (const side of battle.sides.filter((side) => !side.isChoiceDone())) {
        const moves =
          side.activeRequest.active?.[0].moves.flatMap(({ disabled }, slot) =>
            disabled ? [] : [`move ${slot + 1}`],
          ) ?? [];
        if (!(moves.length > 0 && battle.choose(side.id, random.pick(moves)))) battle.choose(side.id, 'default');
        decisions++;
      }
    }
    return decisions;
  };
}

export function speed(): Figure[] {
  const [ours, reducer, showdown] = [ourDuel, theirDuel(), showdownBattle()].map((work) => perSecond(work));
  return [
    { what: 'Final Stand decisions a second, random play, one thread', value: round(ours) },
    atLeast(`… against the same duel in boardgame.io's reducer (${round(reducer)})`, ours / reducer, 200),
    atLeast(`… against @pkmn/sim on its own game (${round(showdown)})`, ours / showdown, 300),
  ];
}
