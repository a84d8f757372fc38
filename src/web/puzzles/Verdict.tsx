import { clsx } from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { must } from '../../engine/errors.ts';
import { percent } from '../../engine/text/words.ts';
import { signed } from '../../games/final-stand/narration/index.ts';
import { KIND_NAMES, type Option, type Puzzle } from '../../games/final-stand/puzzles/index.ts';
import { Button } from '../kit/Button.tsx';
import { go } from '../routes.ts';
import type { FirstAnswer } from './progress.ts';

interface VerdictProps {
  puzzle: Puzzle;
  /** Null if the player gave up. */
  chosen: number | null;
  first: FirstAnswer | undefined;
  onRetry(): void;
}

/** The answer, beside the player's choice or else the next best, and then every other. */
export function Verdict({ puzzle: { options, kind }, chosen, first, onRetry }: VerdictProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const [best, rival] = [must(options[0]), must(options[chosen || 1])];
  const points = Math.round(100 * best.chance) - Math.round(100 * rival.chance);
  const others = options.filter((option) => option !== best && option !== rival);
  return (
    <section className="puzzle-verdict" aria-label="The answer">
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {chosen === 0 ? 'Solved!' : chosen === null ? 'The answer' : `That gives away ${points} points`}
        </h2>
        <p className="muted grow">
          {KIND_NAMES[kind]} puzzle.{' '}
          {first && first.option !== chosen
            ? 'Only your first answer is rated.'
            : !!first?.change && `Rating ${signed(first.change)}.`}
        </p>
        <Button onClick={onRetry}>Try it again</Button>
        <Button look="primary" onClick={() => go('puzzles')}>
          Next puzzle
        </Button>
      </header>
      <div className="puzzle-options">
        <Explained option={best} as={chosen === 0 ? 'Your choice' : 'Best'} best />
        <Explained option={rival} as={chosen ? 'Your choice' : 'Next best'} />
      </div>
      {others.length > 0 && (
        <details>
          <summary>Every other choice ({others.length})</summary>
          <div className="puzzle-options">
            {others.map((option) => (
              <Explained key={option.label} option={option} />
            ))}
          </div>
        </details>
      )}
      <small className="muted">Chances are exact, to the end of the fight, with both sides playing their best.</small>
    </section>
  );
}

function Explained({ option, as, best }: { option: Option; as?: string; best?: boolean }): ReactNode {
  return (
    <article className={clsx('puzzle-option', { best })}>
      <h3>
        <span>
          {as && <small>{as}: </small>}
          {option.label}
        </span>{' '}
        <b>wins {percent(option.chance)}</b>
      </h3>
      <ul>
        {option.why.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </article>
  );
}
