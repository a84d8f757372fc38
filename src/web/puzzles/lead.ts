import type { Dice } from '../../engine/dice/dice.ts';
import { withDice } from '../../engine/dice/scripted.ts';
import type { GameEvent, Log } from '../../engine/game.ts';
import { finalStand } from '../../games/final-stand/box.ts';
import type { State } from '../../games/final-stand/model/index.ts';
import type { Puzzle } from '../../games/final-stand/puzzles/index.ts';
import type { Entry, Line } from '../../table/model/entry.ts';
import type { Box } from '../../table/model/table.ts';
import { captureEvents } from '../../table/play/capture.ts';

/** The fight so far as a table would have kept it, for the log and for the faces of the dice in hand. */
export function entriesOf({ lead }: Puzzle): Entry[] {
  const { rules } = finalStand;
  let state: State;
  const linesOf = (faces: number[], run: (dice: Dice, log: Log<GameEvent>) => State): Line[] =>
    withDice(faces, (dice) => captureEvents(finalStand as Box, dice, (log) => run(dice, log)).lines);
  const opening = linesOf(lead.dice, (dice, log) => {
    state = rules.setup(lead.input, finalStand.content(), dice, log);
    return state;
  });
  return [
    { kind: 'setup', seq: 0, at: 0, dice: lead.dice, lines: opening },
    ...lead.actions.map(({ seat, action, dice: faces }, index): Entry => {
      const lines = linesOf(faces, (dice, log) => {
        rules.apply(state, seat, action, dice, log);
        return state;
      });
      return { kind: 'action', seq: index + 1, at: 0, seat, by: null, dice: faces, lines };
    }),
  ];
}
