import './challenge.css';
import { type ReactNode, useCallback, useMemo } from 'react';
import { capitalised } from '../../engine/text/words.ts';
import { resultOf, runsIn } from '../../table/career/figures.ts';
import type { Result } from '../../table/model/challenge.ts';
import { dayAt } from '../../table/model/days.ts';
import { GAMES } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { useLoaded } from '../kit/useLoaded.ts';
import { Loading, Trouble } from '../kit/Waiting.tsx';
import { gameOf, useCareer } from '../record/career.ts';
import { levelInWords } from '../record/levels.ts';
import { resultInWords } from '../record/words.ts';
import { Site } from '../site/Site.tsx';
import { bookOf, type Deal, nameOf, triesAt, verdictOn } from './deal.ts';
import { readPath } from './links.ts';
import ShareResult from './ShareResult.tsx';
import { takeUp } from './takeUp.ts';

/** Where a challenge's link leads. It starts nothing until it is asked to. */
export default function ChallengePage({ path }: { path: string }): ReactNode {
  const { value, problem } = useLoaded(useCallback(() => readPath(`challenge/${path}`, dayAt(Date.now())), [path]));
  if (value) return <Invitation {...value} />;
  return (
    <Site title="Challenge">
      {problem ? <Trouble title="This challenge cannot be dealt">{problem}</Trouble> : <Loading />}
    </Site>
  );
}

function Invitation({ deal, toBeat }: { deal: Deal; toBeat?: Result }): ReactNode {
  const career = useCareer();
  const tries = useMemo(() => triesAt(deal, runsIn(career ?? [])), [deal, career]);
  const ended = tries.find(({ ending }) => ending);
  const [waiting] = tries.flatMap((run) => (run.ending ? [] : (gameOf(run) ?? [])));
  const replay = ended && gameOf(ended);
  const { mode, day, pack } = deal;

  return (
    <Site title={nameOf(deal)} game={bookOf(deal)}>
      <div className="page challenge">
        <h1 className="page-title">{nameOf(deal)}</h1>
        <p>
          {day ? 'Everyone is dealt this run' : 'You are dealt the run that your friend had'} of{' '}
          {GAMES[bookOf(deal)].name}, and the same moves get the same dice. Hint, Autoplay, an overrule or an undo past
          a roll marks it as helped.
          {pack !== undefined && ' It comes with house rules.'}
        </p>
        {(toBeat || ended) && (
          <dl className="panel challenge-scores">
            {toBeat && <Score label="To beat" mode={mode} result={toBeat} />}
            {ended && <Score label="Yours" mode={mode} result={resultOf(ended)} />}
          </dl>
        )}
        {toBeat && ended && <p className="challenge-verdict">{verdictOn(resultOf(ended), toBeat)}</p>}
        <div className="row">
          {waiting ? (
            <a className="button primary" href={`#/game/${waiting}`}>
              Go on with your run
            </a>
          ) : (
            <Button look={tries.length > 0 ? 'normal' : 'primary'} onClick={() => takeUp(deal, toBeat)}>
              {tries.length > 0 ? 'Try again, marked as helped' : 'Take the challenge'}
            </Button>
          )}
          {replay && (
            <a className="button" href={`#/replay/${replay}`}>
              Replay yours
            </a>
          )}
        </div>
        {ended && <ShareResult run={ended} />}
      </div>
    </Site>
  );
}

function Score({ label, mode, result }: { label: string; mode: Deal['mode']; result: Result }): ReactNode {
  return (
    <div>
      <dt className="muted">{[label, levelInWords(mode, result.level)].filter(Boolean).join(' · ')}</dt>
      <dd>{capitalised(resultInWords(mode, result))}</dd>
    </div>
  );
}
