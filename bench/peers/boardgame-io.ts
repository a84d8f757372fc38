import { createRequire } from 'node:module';
import { FaceDice } from '../../src/engine/dice/faces.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';

// boardgame.io checks and freezes much more outside production, which would flatter the comparison.
process.env.NODE_ENV = 'production';
export const boardgame = (part: string) => createRequire(import.meta.url)(`boardgame.io/${part}`);

const { rules } = finalStand;
const content = finalStand.content();

export const seatOfPlayer = (player: string) => `p${Number(player) + 1}`;
const playerToAct = (state) => String(Number(rules.toAct(state)[0].slice(1)) - 1);
const diceOf = (random) => new FaceDice(({ count }) => random.D6(count));

/** A Final Stand duel as a boardgame.io game: our rules, run through its reducer with its dice, and its undo off. */
export function duelGame(input, seed?: string) {
  return {
    name: 'duel',
    seed,
    disableUndo: true,
    setup: ({ random }) => rules.setup(structuredClone(input), content, diceOf(random)),
    moves: {
      act: {
        client: false,
        move: ({ G, playerID, random }, action) => rules.apply(G, seatOfPlayer(playerID), action, diceOf(random)),
      },
    },
    turn: {
      order: { first: ({ G }) => Number(playerToAct(G)), next: ({ G }) => Number(playerToAct(G)) },
      endIf: ({ G, ctx }) => !rules.outcome(G) && playerToAct(G) !== ctx.currentPlayer,
    },
    endIf: ({ G }) => (G.fight.winner ? { winner: G.fight.winner === 'party' ? '0' : '1' } : undefined),
    ai: {
      enumerate: (G, _ctx, player) =>
        rules.outcome(G)
          ? []
          : rules.candidates(G, seatOfPlayer(player), content).map((action) => ({ move: 'act', args: [action] })),
    },
  };
}

export const move = (playerID: string, action: unknown) => ({
  type: 'MAKE_MOVE',
  payload: { type: 'act', args: [action], playerID },
});
