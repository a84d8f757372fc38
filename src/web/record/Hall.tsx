import { type ReactNode, useState } from 'react';
import { isFromLink } from '../../table/career/figures.ts';
import type { Run } from '../../table/career/run.ts';
import { dayAt } from '../../table/model/days.ts';
import { nameOf } from '../challenge/deal.ts';
import { Button } from '../kit/Button.tsx';
import { gameOf } from './career.ts';
import { levelInWords } from './levels.ts';
import { dayInWords, helpsInWords, MODE_WORDS } from './words.ts';

const SHOWN_AT_FIRST = 12;

/** The heroes of runs that have ended, the latest first. */
export function Hall({ runs }: { runs: Run[] }): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <section className="stack" aria-labelledby="hall">
      <h2 id="hall">Hall of heroes</h2>
      {runs.length === 0 ? (
        <p className="muted">Whoever sees a game to its end is remembered here.</p>
      ) : (
        <ul className="record-hall plain-list">
          {runs
            .toSorted((a, b) => b.played - a.played)
            .slice(0, shown)
            .map((run) => (
              <li key={run.id} data-game={MODE_WORDS[run.mode].book}>
                <Hero run={run} />
              </li>
            ))}
        </ul>
      )}
      {runs.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown * 4)}>
          Show more
        </Button>
      )}
    </section>
  );
}

function Hero({ run }: { run: Run }): ReactNode {
  const { mode, level, hero, ending, helps, challenge, played } = run;
  const game = gameOf(run);
  const where = challenge?.day
    ? [nameOf({ mode, day: challenge.day })]
    : [
        isFromLink(run) ? nameOf({ mode }) : MODE_WORDS[mode].name,
        levelInWords(mode, level),
        dayInWords(dayAt(played)),
      ];
  if (run.game === 'companion') where.unshift('Companion');
  const plaque = (
    <>
      <strong className="display">{hero}</strong>
      <span>{ending?.summary}</span>
      <small className="muted">{where.filter(Boolean).join(' · ')}</small>
      {helps.length > 0 && <small className="muted">{helpsInWords(helps)}</small>}
      <small className={game ? 'record-replay' : 'muted'}>
        {game ? 'Watch the replay' : 'Its game is not kept here'}
      </small>
    </>
  );
  const shared = { className: 'panel', 'data-won': ending?.result === 'won' };
  return game ? (
    <a {...shared} href={`#/replay/${game}`}>
      {plaque}
    </a>
  ) : (
    <div {...shared}>{plaque}</div>
  );
}
