import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import type { GameTypes, Tagged } from '../../engine/game.ts';
import { judge, PUPIL, type Step } from '../../engine/lesson.ts';
import { percent } from '../../engine/text/words.ts';
import { Button } from '../kit/Button.tsx';
import { spendPress } from '../kit/press.tsx';
import type { GuidedPlay } from '../table/guide.ts';

export interface Onward {
  name: string;
  go(): unknown;
}

interface TeacherProps {
  play: GuidedPlay;
  step: Step<GameTypes>;
  /** "2 of 3" */
  progress: string;
  last: boolean;
  shown: boolean;
  onward: Onward;
  onPass(): void;
  onRetry(show: boolean): void;
}

/** Sets the task, and then says what it makes of the move. The table stays live, for anyone who wants to play it out. */
export function Teacher(props: TeacherProps): ReactNode {
  const { play, step, progress, shown } = props;
  const { act } = play;
  if (play.move) return <Judgement {...props} move={play.move} />;
  return (
    <section className="banner lesson" aria-label="Lesson">
      <p>
        <b>Step {progress}.</b> {step.brief}
      </p>
      {shown && act && (
        <div className="row">
          <b className="grow">{play.describe(step.taught)}</b>
          <Button look="primary" small onClick={() => act(PUPIL, step.taught)}>
            Do it
          </Button>
        </div>
      )}
    </section>
  );
}

/** The focus goes to the words, where one more Enter skips nothing. */
function takeFocus(element: HTMLElement | null): void {
  if (!document.querySelector('dialog[open]')) element?.focus({ preventScroll: true });
}

function Judgement({ move, step, last, onward, onPass, onRetry }: TeacherProps & { move: Tagged }): ReactNode {
  const { passed, text, figures } = useMemo(() => judge(step, move), [step, move]);
  const notePass = useEffectEvent(onPass);
  useEffect(() => {
    if (passed) notePass();
  }, [passed]);
  const once = (deed: () => unknown) => (): unknown => {
    spendPress();
    return deed();
  };

  return (
    <section className="banner lesson" aria-label="Lesson" data-passed={passed}>
      <p ref={takeFocus} tabIndex={-1}>
        <b>{passed ? (last ? 'Lesson done.' : 'Right.') : 'There is better.'}</b> {text}
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Your chance to</th>
            <th scope="col">Your move</th>
            <th scope="col">{passed ? step.tempting.name : 'A better one'}</th>
          </tr>
        </thead>
        <tbody>
          {figures.map(({ label, yours, other }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{percent(yours)}</td>
              <td>{percent(other)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        <Button look="primary" small onClick={once(passed ? onward.go : () => onRetry(false))}>
          {passed ? onward.name : 'Try again'}
        </Button>
        {!passed && (
          <Button small onClick={once(() => onRetry(true))}>
            Show me
          </Button>
        )}
        <a className="button quiet small" href="#/lessons">
          All lessons
        </a>
      </div>
    </section>
  );
}
