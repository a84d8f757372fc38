import './review.css';
import { type ReactNode, useEffect, useMemo } from 'react';
import { luckOf } from '../../../engine/dice/luck.ts';
import type { Seat, Tagged } from '../../../engine/game.ts';
import { counted } from '../../../engine/text/words.ts';
import type { Review } from '../../../lab/review/report.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Notices } from '../../table/Banners.tsx';
import { LuckChart } from '../../table/dice/LuckChart.tsx';
import type { Replay } from '../sources.ts';
import { ChanceGraph } from './ChanceGraph.tsx';
import { MistakeCard, TryAgain } from './MistakeCard.tsx';
import { type Reviewing, useReview } from './useReview.ts';
import { GRADES, gradeOf, inFull, inWords, points, whereabouts } from './words.ts';

interface PanelProps {
  replay: Replay;
  /** It stays mounted while closed, so that the review goes on. */
  open: boolean;
  /** The moment that the table shows. */
  moment: number;
  onSeek(moment: number): void;
  /** Told the better move while the table stands at a mistake. */
  onBetter(better: { moment: number; seat: Seat; action: Tagged } | undefined): void;
  onOpen(): void;
  onClose(): void;
}

/** The review or, while that is closed, a note above the table when it stands at a mistake. */
export default function ReviewPanel({
  replay,
  open,
  moment,
  onSeek,
  onBetter,
  onOpen,
  onClose,
}: PanelProps): ReactNode {
  const { review, problem, lookDeeper } = useReview(replay);
  const luck = useMemo(() => <Luck replay={replay} />, [replay]);
  const mistake = review?.mistakes.find((each) => each.moment - 1 === moment);
  useEffect(() => {
    onBetter(mistake && { moment, seat: mistake.seat, action: mistake.better.action });
  }, [mistake, moment, onBetter]);
  if (open) {
    return (
      <Dialog title="Review" wide onClose={onClose}>
        {problem && <p className="problem">{problem}</p>}
        {review && <Findings replay={replay} review={review} lookDeeper={lookDeeper} onSeek={onSeek} />}
        {luck}
      </Dialog>
    );
  }
  if (!mistake) return null;
  return (
    <Notices>
      <div className="banner review-note" data-grade={gradeOf(mistake).name}>
        <p className="grow">
          <span className="review-mark">{gradeOf(mistake).mark}</span> {inFull(replay, mistake, mistake)}
          <br />
          Better: <b>{inFull(replay, mistake, mistake.better)}</b>
        </p>
        <TryAgain replay={replay} mistake={mistake} small />
        <Button small onClick={onOpen}>
          Back to the review
        </Button>
      </div>
    </Notices>
  );
}

type FindingsProps = Pick<PanelProps, 'replay' | 'onSeek'> & Pick<Reviewing, 'lookDeeper'> & { review: Review };

function Findings({ replay, review, lookDeeper, onSeek }: FindingsProps): ReactNode {
  const { aim, noun, decisions, mistakes, strokes, progress } = review;
  if (decisions === 0) return <p className="muted">The players have not yet had a decision in a {noun}.</p>;

  const finished = progress === 1;
  const pick = (moment: number): void => {
    const card = document.getElementById(`mistake-${moment + 1}`);
    if (card) card.scrollIntoView({ block: 'center' });
    else onSeek(moment);
  };
  return (
    <>
      <h3>Your chance of {aim}</h3>
      <ChanceGraph review={review} onPick={pick} />
      <ul className="plain-list review-tally">
        {GRADES.map((grade) => {
          const count = mistakes.filter((mistake) => gradeOf(mistake) === grade).length;
          return (
            <li key={grade.name} data-grade={grade.name}>
              <b>{finished || count > 0 ? count : '…'}</b> {count === 1 ? grade.name : grade.plural}
            </li>
          );
        })}
      </ul>
      <div className="row review-status">
        <p role="status" className="grow muted">
          {finished ? 'Looked at' : 'Looking at'} {counted(decisions, 'decision')}
          {finished ? '.' : '…'}
        </p>
        {!finished && <progress aria-label="Progress" value={progress} />}
        {finished && lookDeeper && (
          <Button small tip="Takes about five times as long, and finds smaller mistakes." onClick={lookDeeper}>
            Look deeper
          </Button>
        )}
      </div>

      {(finished || mistakes.length > 0) && <h3>What to do better</h3>}
      {finished && mistakes.length === 0 && (
        <p>
          No other move that was tried did clearly better than yours.
          {lookDeeper && ' A deeper look may find smaller mistakes.'}
        </p>
      )}
      <ol className="plain-list review-columns" aria-label="Mistakes">
        {mistakes.map((mistake) => (
          <MistakeCard
            key={mistake.moment}
            replay={replay}
            mistake={mistake}
            onShow={() => onSeek(mistake.moment - 1)}
          />
        ))}
      </ol>

      {finished && strokes.length > 0 && (
        <>
          <h3>Where the dice and the other side turned it</h3>
          <ul className="plain-list review-strokes">
            {strokes.map((stroke) => (
              <li key={stroke.moment}>
                <Button look="quiet" onClick={() => onSeek(stroke.moment - 1)}>
                  <b className={stroke.luck < 0 ? 'down' : 'up'}>
                    {stroke.luck < 0 ? '−' : '+'}
                    {points(Math.abs(stroke.luck))}
                  </b>
                  <span>
                    After <i>{inWords(replay, stroke, stroke)}</i>
                    <small>{whereabouts(replay, stroke)}</small>
                  </span>
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
      <p className="muted">
        A chance is how often the computer would win the {noun} from there. A better move is named only if it does
        better again on fresh dice.
      </p>
    </>
  );
}

function Luck({ replay: { moments, screens } }: { replay: Replay }): ReactNode {
  const rolls = moments.flatMap(({ entry }) => entry.lines.flatMap((line) => line.rolls));
  return (
    <>
      <h3>How the dice fell</h3>
      <div className="review-columns">
        {screens.box.rules.seats(moments.at(-1)?.state).map(({ id, name }) => (
          <LuckChart key={id} name={name} luck={luckOf(rolls.filter(({ seat }) => seat === id))} />
        ))}
      </div>
    </>
  );
}
