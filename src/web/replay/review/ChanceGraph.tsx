import { type PointerEvent, type ReactNode, useState } from 'react';
import { capitalised, percent } from '../../../engine/text/words.ts';
import type { Review } from '../../../lab/review/report.ts';
import { gradeOf } from './words.ts';

type Point = Review['chances'][number];

/** The gap between two contests, and the least width of one, in moves of a game with a hundred. */
const GAP = 1.5;
const LEAST_WIDTH = 5;

/** The chance through each fight or wave, side by side, with the mistakes marked. A press picks the nearest point. */
export function ChanceGraph({ review, onPick }: { review: Review; onPick(moment: number): void }): ReactNode {
  const { aim, noun, chances, mistakes, progress } = review;
  const panels = panelsOf(review.contests);
  const [pointed, setPointed] = useState<Point>();
  const xOf = ({ contest, moment }: Pick<Point, 'contest' | 'moment'>): number => {
    const panel = panels.find((each) => each.contest === contest);
    return panel ? panel.left + (panel.width * (moment - panel.from)) / (panel.to - panel.from) : 0;
  };
  const spotOf = (point: Point): { left: string; bottom: string } => ({
    left: `${xOf(point)}%`,
    bottom: `${100 * point.chance}%`,
  });
  const marks = mistakes.flatMap((mistake) => {
    // A long game's graph has no point for some of its moves.
    const point = chances.findLast(({ moment }) => moment < mistake.moment);
    return point ? [{ moment: mistake.moment, point, grade: gradeOf(mistake) }] : [];
  });
  const nearestTo = ({
    clientX,
    currentTarget,
  }: Pick<PointerEvent, 'clientX' | 'currentTarget'>): Point | undefined => {
    const { left, width } = currentTarget.getBoundingClientRect();
    // A mark is wider than its point.
    const away = (point: Point): number =>
      Math.abs(left + (xOf(point) * width) / 100 - clientX) - (marks.some((mark) => mark.point === point) ? 12 : 0);
    return chances.toSorted((a, b) => away(a) - away(b))[0];
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the lists below and the replay's slider reach the same moves
    <div
      className="review-graph"
      role="img"
      aria-busy={progress < 1}
      aria-label={`The chance of ${aim}, move by move. The lists below give its greatest changes.`}
      onPointerMove={(event) => setPointed(nearestTo(event))}
      onPointerLeave={() => setPointed(undefined)}
      onClick={(event) => {
        const point = nearestTo(event);
        if (point) onPick(point.moment);
      }}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {panels.map(({ contest, left, width }) => {
          const own = chances.filter((point) => point.contest === contest);
          const line = own.map((point) => `${xOf(point)},${100 - 100 * point.chance}`).join(' ');
          const [first, last] = [own[0], own.at(-1)];
          return (
            <g key={contest}>
              <rect x={left} width={width} height="100" />
              {first && last && <polygon points={`${xOf(first)},100 ${line} ${xOf(last)},100`} />}
              <polyline points={line} />
            </g>
          );
        })}
        <line x2="100" y1="50" y2="50" />
      </svg>
      {[0, 50, 100].map((level) => (
        <span key={level} className="level" style={{ bottom: `${level}%` }}>
          {level}%
        </span>
      ))}
      <span className="noun">{capitalised(noun)}</span>
      {progress < 1 && (
        <span className="working">{chances.length > panels.length ? 'Sharpening…' : 'Working it out…'}</span>
      )}
      {panels.map(({ contest, number, left, width, won }) => (
        <span key={contest} className="result" data-won={won} style={{ left: `${left + width / 2}%` }}>
          <b>{number}</b>
          {won === null ? '…' : won ? '✓' : '✗'}
        </span>
      ))}
      {marks.toReversed().map(({ moment, point, grade }) => (
        <span key={moment} className="review-mark" data-grade={grade.name} style={spotOf(point)}>
          {grade.mark}
        </span>
      ))}
      {pointed && (
        <span className="readout" style={{ left: `${xOf(pointed)}%` }}>
          <b style={{ translate: `${-xOf(pointed)}%` }}>
            Move {pointed.moment + 1}: {percent(pointed.chance)}
          </b>
        </span>
      )}
    </div>
  );
}

/** Each contest's place across the graph, in per cent. */
function panelsOf(contests: Review['contests']): (Review['contests'][number] & { left: number; width: number })[] {
  const moves = contests.reduce((sum, { from, to }) => sum + to - from, 0);
  let end = -GAP;
  const placed = contests.map((contest) => {
    const [left, width] = [end + GAP, Math.max(LEAST_WIDTH, (100 * (contest.to - contest.from)) / moves)];
    end = left + width;
    return { ...contest, left, width };
  });
  return placed.map((panel) => ({ ...panel, left: (100 * panel.left) / end, width: (100 * panel.width) / end }));
}
