import directorChair from 'icon:director-chair';
import punch from 'icon:high-punch';
import type { ReactNode } from 'react';
import { builtIn } from '../../../games/final-stand/content/index.ts';
import {
  type Adventure,
  DEFAULT_SETTINGS,
  type Input,
  playerSeat,
  type View,
} from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { pageSeed, uiRandom } from '../../kit/seed.ts';
import { showProblem } from '../../kit/toast.tsx';
import { startGame } from '../../record/career.ts';
import { go } from '../../routes.ts';
import { filledTo, type Member } from '../setup/Party.tsx';
import { whyNotPlayable } from './file.ts';

export const USUAL_PARTY = 2;

/** Under the computer, the first character is the person's and the rest are companions, unless they were given to others. */
function start(adventure: Adventure, gm: View['gm'], members: readonly Member[]): Promise<void> {
  const bots = members.map(({ bot }, place) =>
    bot !== undefined ? bot : gm === 'computer' && place > 0 ? 'standard' : null,
  );
  const party = members.map(({ sheet }, place) => ({ sheet, computer: bots[place] !== null }));
  const input: Input = {
    mode: 'story',
    party,
    gm,
    settings: DEFAULT_SETTINGS,
    seed: uiRandom.seed(),
    length: adventure.levels.length,
    adventure,
  };
  return startGame({
    game: 'final-stand',
    input,
    title: adventure.doom.title,
    bots: Object.fromEntries(bots.map((bot, place) => [playerSeat(place), bot])),
    seed: pageSeed,
  }).then(({ id }) => go(`game/${id}`), showProblem);
}

/** With no party, one is drawn. Guests can bring their own characters to it. */
export function StartButtons({
  adventure,
  party = [],
}: {
  adventure: Adventure;
  party?: readonly Member[];
}): ReactNode {
  const whyNot = whyNotPlayable(adventure);
  const as = (gm: View['gm']) => (): Promise<void> =>
    start(adventure, gm, filledTo(party.length || USUAL_PARTY, party, uiRandom, builtIn));
  return (
    <>
      <Button
        look="primary"
        icon={directorChair}
        whyNot={whyNot}
        tip="You are the GM. Invite the players from the table."
        onClick={as('person')}
      >
        Run it
      </Button>
      <Button
        icon={punch}
        whyNot={whyNot}
        tip="The computer is the GM, and gives nothing away."
        onClick={as('computer')}
      >
        Play it
      </Button>
    </>
  );
}
