import './record.css';
import type { ReactNode } from 'react';
import { MODES } from '../../engine/box.ts';
import { counted } from '../../engine/text/words.ts';
import type { CareerItem } from '../../table/career/career.ts';
import { bestOf, dailyStreak, isFromLink, resultOf, runsIn, winningStreak } from '../../table/career/figures.ts';
import type { Run } from '../../table/career/run.ts';
import { dayAt } from '../../table/model/days.ts';
import { DAILY_MODES, type DailyMode } from '../challenge/deal.ts';
import { Belt } from '../final-stand/tournament/Belt.tsx';
import { downloadBackup } from '../home/backups.ts';
import { Button } from '../kit/Button.tsx';
import { showProblem } from '../kit/toast.tsx';
import { useLoaded } from '../kit/useLoaded.ts';
import { Loading, Trouble } from '../kit/Waiting.tsx';
import { Pennant } from '../last-stand/siege/Pennant.tsx';
import { Site } from '../site/Site.tsx';
import { catchUp } from './career.ts';
import { Hall } from './Hall.tsx';
import { highestWon, LEVELS } from './levels.ts';
import { MODE_WORDS, scoreInWords, tallyInWords } from './words.ts';

export default function RecordPage(): ReactNode {
  const { value: career, problem } = useLoaded(catchUp);
  return (
    <Site title="Your record">
      {problem && <Trouble title="Your record cannot be read">{problem}</Trouble>}
      {career ? <Career career={career} /> : !problem && <Loading>Reading your games…</Loading>}
    </Site>
  );
}

function Career({ career }: { career: CareerItem[] }): ReactNode {
  const runs = runsIn(career);
  const ended = runs.filter(({ ending }) => ending);
  const own = ended.filter((run) => !isFromLink(run) && run.game !== 'companion');
  const campaigns = ended.filter(({ game }) => game === 'companion');
  const days = dailyStreak(runs, dayAt(Date.now()));
  const puzzles = career.find((item) => item.kind === 'puzzles');
  const lessons = career.filter(({ kind }) => kind === 'lesson').length;

  return (
    <div className="page record">
      <h1 className="page-title">Your record</h1>
      <dl className="record-figures">
        <Figure label="Today’s challenge" figure={`${counted(days.current, 'day')} running`}>
          Longest: {counted(days.longest, 'day')}
        </Figure>
        {MODES.map((mode) => {
          const alike = own.filter((run) => run.mode === mode);
          return alike.length > 0 && <ModeFigure key={mode} mode={mode} runs={alike} />;
        })}
        {campaigns.length > 0 && <Figure label="Companion" figure={tallyInWords(campaigns)} />}
        {puzzles && (
          <Figure label="Puzzles" figure={`Rated ${Math.round(puzzles.rating)}`}>
            {puzzles.solved} of {puzzles.tried} solved. Most in a row: {puzzles.bestStreak}
          </Figure>
        )}
        {lessons > 0 && <Figure label="Lessons" figure={`${lessons} finished`} />}
      </dl>
      <div className="record-ladders">
        {DAILY_MODES.map((mode) => (
          <Ladder
            key={mode}
            mode={mode}
            highest={highestWon(career, mode)}
            runs={own.filter((run) => run.mode === mode)}
          />
        ))}
      </div>
      <Hall runs={ended} />
      <div className="row">
        <p className="muted record-note">
          Your record is in every backup, and outlives the games in it. Import one into another Standfast, and the two
          records are joined.
        </p>
        <Button small onClick={() => downloadBackup([], 'record').catch(showProblem)}>
          Back up record and shelf
        </Button>
      </div>
    </div>
  );
}

function Figure({ label, figure, children }: { label: string; figure: string; children?: ReactNode }): ReactNode {
  return (
    <div className="panel">
      <dt>{label}</dt>
      <dd className="display">{figure}</dd>
      {children && <dd className="muted">{children}</dd>}
    </div>
  );
}

function ModeFigure({ mode, runs }: { mode: Run['mode']; runs: Run[] }): ReactNode {
  const { name, unit } = MODE_WORDS[mode];
  const { current, longest } = winningStreak(runs);
  return (
    <Figure label={name} figure={tallyInWords(runs)}>
      {unit && bestOf(runs) && `Best: ${bestInWords(runs)}. `}
      {longest > 0 && `Wins in a row without help: ${current} now, ${longest} at most.`}
    </Figure>
  );
}

/** The best without help, and then the best with it, if that went further. */
function bestInWords(runs: readonly Run[]): string {
  const alone = bestOf(runs.filter(({ helps }) => helps.length === 0));
  const helped = bestOf(runs.filter(({ score }) => score > (alone?.score ?? -1)));
  const inWords = (run: Run): string => scoreInWords(run.mode, resultOf(run));
  return [alone && inWords(alone), helped && `${inWords(helped)} with help`].filter(Boolean).join(', or ');
}

function Ladder({ mode, highest, runs }: { mode: DailyMode; highest: number; runs: Run[] }): ReactNode {
  const title = mode === 'tournament' ? 'Belts' : 'Tiers';
  const standingAt = (level: number): string => {
    const tries = runs.filter((run) => run.level === level);
    const wins = tries.filter(({ ending }) => ending?.result === 'won');
    if (level <= highest)
      return wins.length > 0 && wins.every(({ helps }) => helps.length > 0) ? 'Won with help' : 'Won';
    if (bestOf(tries)) return `Best: ${bestInWords(tries)}`;
    return level <= highest + 1 ? 'Open' : 'Not yet open';
  };
  return (
    <section className="panel stack" data-game={MODE_WORDS[mode].book} aria-label={title}>
      <h2>{title}</h2>
      <ol className="plain-list">
        {LEVELS[mode]?.map((name, below) => (
          <li key={name} data-won={below < highest}>
            {mode === 'tournament' ? <Belt number={below + 1} /> : <Pennant tier={below + 1} />}
            <strong>{name}</strong>
            <span>{standingAt(below + 1)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
