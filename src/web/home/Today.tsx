import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../engine/text/words.ts';
import { dailyStreak, resultOf, runsIn } from '../../table/career/figures.ts';
import type { Run } from '../../table/career/run.ts';
import { dayAt } from '../../table/model/days.ts';
import { DAILY_MODES, type DailyMode, dealOfDay, triesAt } from '../challenge/deal.ts';
import { takeUp } from '../challenge/takeUp.ts';
import { Button } from '../kit/Button.tsx';
import { gameOf, latestCareer, useCareer } from '../record/career.ts';
import { dayInWords, MODE_WORDS, scoreInWords } from '../record/words.ts';
import { go } from '../routes.ts';

const MINUTE_MS = 60_000;

/** It turns while the page stands open. */
function useToday(): string {
  const [today, setToday] = useState(dayAt(Date.now()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayAt(Date.now())), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}

/** Goes back to a try that has begun, even in another tab, since a new one would be marked as a second. */
async function play(mode: DailyMode): Promise<void> {
  const deal = dealOfDay(mode, dayAt(Date.now()));
  const [first] = triesAt(deal, runsIn(await latestCareer()));
  if (!first) return takeUp(deal);
  const waiting = first.ending ? undefined : gameOf(first);
  return go(waiting ? `game/${waiting}` : `challenge/${mode}/${deal.day}`);
}

function labelOf(mode: DailyMode, first: Run | undefined): string {
  const { name } = MODE_WORDS[mode];
  if (!first) return `Today’s ${name}`;
  if (!first.ending) return gameOf(first) ? `Go on with today’s ${name}` : `Today’s ${name}, again`;
  if (first.ending.result === 'resigned' && first.score === 0) return `${name}: resigned`;
  return `✓ ${name}: ${scoreInWords(mode, resultOf(first))}${first.helps.length > 0 ? ', helped' : ''}`;
}

/** What to play next: the day's two challenges, and the quieter ways to get better. */
export function Today(): ReactNode {
  const today = useToday();
  const runs = runsIn(useCareer() ?? []);
  const { current } = dailyStreak(runs, today);
  const dailies = DAILY_MODES.map((mode) => ({ mode, first: triesAt(dealOfDay(mode, today), runs)[0] }));
  const open = dailies.filter(({ first }) => !first?.ending);
  const next = open.find(({ first }) => first) ?? open[0];
  // Someone new is better off with a Quick fight.
  const leads = runs.some(({ ending, challenge }) => ending || challenge);

  return (
    <section className="today panel" aria-labelledby="today">
      <div>
        <h2 id="today">Today’s challenge</h2>
        <p className="muted">
          {dayInWords(today)} · {next ? 'the same for everyone' : 'the next comes at midnight UTC'}{' '}
          {current > 0 && <strong className="today-streak">{counted(current, 'day')} running</strong>}
        </p>
      </div>
      <div className="row today-runs">
        {dailies.map(({ mode, first }) => (
          <Button key={mode} look={leads && mode === next?.mode ? 'primary' : 'normal'} onClick={() => play(mode)}>
            {labelOf(mode, first)}
          </Button>
        ))}
      </div>
      <nav className="row" aria-label="More to play">
        <a href="#/puzzles">Puzzles</a>
        <a href="#/lessons">Lessons</a>
        <a href="#/record">Your record</a>
      </nav>
    </section>
  );
}
