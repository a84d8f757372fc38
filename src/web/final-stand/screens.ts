import { finalStand } from '../../games/final-stand/box.ts';
import type { FinalStand } from '../../games/final-stand/model/index.ts';
import { describe } from '../../games/final-stand/narration/index.ts';
import { reference } from '../../games/final-stand/reference/index.ts';
import type { GameScreens } from '../screens.ts';
import { ADVENTURES } from './adventure/shelf.tsx';
import { Dock } from './gm/Dock.tsx';
import { advance } from './playback/advance.ts';
import { duration } from './playback/beats.ts';
import { NewGame } from './setup/NewGame.tsx';
import { Newcomer } from './sheets/Builder.tsx';
import { SHELF } from './sheets/shelf.tsx';
import { LookAgain } from './story/handouts.tsx';
import { Table } from './Table.tsx';
import { soleRematch } from './tournament/rematch.ts';

export const screens: GameScreens<FinalStand> = {
  box: finalStand,
  reference,
  NewGame,
  Table,
  Dock,
  LogExtra: LookAgain,
  Newcomer,
  shelf: [...SHELF, ADVENTURES],
  duration,
  advance,
  describe,
  soleRematch,
  shortcuts: [
    ['1 to 0', 'Play that card or choice, counting from the left'],
    ['I, C, F', 'Turn up Improvise, Charge or Flair'],
    ['B, R', 'Burn or Realign before a roll'],
    ['A', 'Use your ability'],
    ['E', 'Power Up: 1 Chi for 1 energy'],
    ['D', 'Mix your own dice, or choose Flair’s moves'],
    ['W', 'Tell the move in your own words'],
    ['X', 'Pass'],
    ['Q', 'Earn Chi with a quirk or flourish'],
    ['S', 'Show the Standing board and the sheets'],
    ['G', 'Open the GM’s screen'],
    ['N', 'Open or fold the GM’s notes'],
  ],
};
