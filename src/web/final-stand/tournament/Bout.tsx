/** What the Tournament adds to the screen of a fight. */

import type { ReactNode } from 'react';
import { contenderOf, latestMatch } from '../../../games/final-stand/advice/index.ts';
import { type Action, RUNGS } from '../../../games/final-stand/model/index.ts';
import { boutName } from '../../../games/final-stand/narration/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Term } from '../../kit/Term.tsx';
import { range } from '../art/ink.ts';
import { offersOf, useTable } from '../playback/handle.ts';
import { Belt } from './Belt.tsx';
import { Chance, ESTIMATED } from './Chance.tsx';
import { useTournament } from './run.ts';

/** The ones offered in a click. The bar below takes any other. */
const STAKES = [2, 5];

/** Which bout this is. While its opening plays, the view has not yet got as far as its purse. */
export function BoutStrip(): ReactNode {
  const tournament = useTournament();
  const { belt, won, stage } = tournament;
  const purse = stage === 'match' && latestMatch(tournament)?.purse;
  return (
    <p className="fs-bout">
      <Belt number={belt} />
      <strong className="display">{boutName(won + 1)}</strong>
      <span className="fs-pips" aria-hidden="true">
        {range(RUNGS).map((rung) => (
          <i key={rung} className={rung < won ? 'won' : rung === won ? 'now' : undefined} />
        ))}
      </span>
      {purse ? <span>Purse +{purse}</span> : null}
    </p>
  );
}

/** Confidence, while there is still time for it, with what each stake does to the chance of winning. */
export function Wager(): ReactNode {
  const table = useTable();
  const [offer] = offersOf(table, 'confidence');
  if (!offer || !table.view.tournament) return null;
  const { confidence } = contenderOf(table.view);
  return (
    <section className="fs-wager" aria-label="A show of Confidence">
      <p>
        <Term rule="confidence" />:{' '}
        {confidence > 0 ? `${confidence} Standing if you win` : 'energy now, Standing if you win'}. Your chance is about{' '}
        <Chance after={null} />.
      </p>
      {STAKES.filter((energy) => energy <= offer.most).map((energy) => {
        const stake: Action = { type: 'confidence', energy };
        return (
          <Button key={energy} small className="fs-chip" tip={ESTIMATED} onClick={() => table.act(offer.seat, stake)}>
            Stake {energy}
            {confidence > 0 && ' more'}{' '}
            <small>
              <Chance after={stake} />
            </small>
          </Button>
        );
      })}
    </section>
  );
}
