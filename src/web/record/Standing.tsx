import { lazy, type ReactNode, Suspense } from 'react';
import { counted } from '../../engine/text/words.ts';
import type { CareerItem } from '../../table/career/career.ts';
import { bestOf, dailyStreak, isFromLink, resultOf, runsIn, winningStreak } from '../../table/career/figures.ts';
import type { Run } from '../../table/career/run.ts';
import { dayAt } from '../../table/model/days.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import { verdictOn } from '../challenge/deal.ts';
import { GAMES } from '../games.ts';
import { Opener } from '../kit/Opener.tsx';
import { helpsInWords, MODE_WORDS, resultInWords, scoreInWords, tallyInWords } from './words.ts';

const ShareResult = lazy(() => import('../challenge/ShareResult.tsx'));

/** Under an ending: what this run comes to, beside the player's others. */
export function Standing({ run, career, ticket }: { run: Run; career: CareerItem[]; ticket: Ticket }): ReactNode {
  const runs = runsIn(career)
    .filter(({ game }) => game === run.game)
    .filter((other) => !isFromLink(other));
  const { mode, challenge, helps } = run;
  const days = challenge?.day ? dailyStreak(runsIn(career), dayAt(Date.now())).current : 0;

  return (
    <>
      {challenge?.toBeat && (
        <p>
          To beat: {resultInWords(mode, challenge.toBeat)}. Yours: {resultInWords(mode, resultOf(run))}.{' '}
          <strong>{verdictOn(resultOf(run), challenge.toBeat)}</strong>
        </p>
      )}
      <p>
        <a href="#/record">Your record</a>{' '}
        {isFromLink(run)
          ? 'has this run, but a friend’s challenge wins no belt, tier or best.'
          : `at ${GAMES[run.game].name}: ${tallyInWords(runs)}. ${featsOf(run, runs)}`}
        {days > 0 && ` Challenges: ${counted(days, 'day')} running.`}
        {helps.length > 0 && <span className="muted"> {helpsInWords(helps)}.</span>}
      </p>
      {run.game !== 'companion' && (
        <Opener small label="Challenge a friend" title="Challenge a friend">
          {() => (
            <Suspense>
              <ShareResult run={run} ticket={ticket} />
            </Suspense>
          )}
        </Opener>
      )}
    </>
  );
}

function featsOf(run: Run, runs: readonly Run[]): string {
  const alike = runs.filter((other) => other.mode === run.mode);
  if (!MODE_WORDS[run.mode].unit) {
    const { current } = winningStreak(alike);
    return current > 1 ? `${current} wins in a row.` : '';
  }
  const rivals = alike.filter(({ level, helps, ending }) => level === run.level && ending && helps.length === 0);
  const best = bestOf(rivals);
  if (!best) return '';
  const score = scoreInWords(run.mode, resultOf(best));
  return best.id === run.id && rivals.length > 1 ? `A new best: ${score}!` : `Your best: ${score}.`;
}
