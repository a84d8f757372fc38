import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { STANDING_LABELS, type StandingSource } from '../../../games/final-stand/model/index.ts';
import { signed } from '../../../games/final-stand/narration/index.ts';
import { Term } from '../../kit/Term.tsx';
import { sumOf, useTakings } from './run.ts';

const SOURCES: { source: StandingSource; rule: string; how: string }[] = [
  { source: 'victory', rule: 'victory', how: 'A knockout pays by the size of whoever falls.' },
  { source: 'purses', rule: 'tournament', how: 'The harder the bout, the more is put up.' },
  { source: 'flawless', rule: 'flawless', how: 'Come through untouched, and Victory pays twice.' },
  { source: 'flair', rule: 'flair', how: 'Waste moves on a blow, and hope that it lands.' },
  { source: 'confidence', rule: 'confidence', how: 'Stake energy before the first roll, and win.' },
];

/** What the last match paid. What it might have paid is shown too, as a reproach. */
export function Earnings(): ReactNode {
  const takings = useTakings().at(-1);
  if (!takings) return null;
  const { number, earned, healed } = takings;
  return (
    <section className="fs-earnings" aria-label="What the bout paid">
      <strong className="display">
        Bout {number} won: {signed(sumOf(takings))}
      </strong>
      {SOURCES.map(({ source, rule }) => (
        <span key={source} className={clsx({ unearned: !earned[source] })}>
          <Term rule={rule}>{STANDING_LABELS[source]}</Term> <b>{earned[source] ? signed(earned[source]) : 0}</b>
        </span>
      ))}
      {healed > 0 && (
        <span className="fs-healed">
          Healed <b>{healed}</b>
        </span>
      )}
    </section>
  );
}

export function HowToEarn(): ReactNode {
  return (
    <section className="fs-notice" aria-label="How Standing is earned">
      <h2>Standing is money here</h2>
      <p>The stalls open after your first bout. Nobody gets rich by fighting carefully.</p>
      <dl>
        {SOURCES.map(({ source, rule, how }) => (
          <div key={source}>
            <dt>
              <Term rule={rule}>{STANDING_LABELS[source]}</Term>
            </dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
