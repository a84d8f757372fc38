import type { ReactNode } from 'react';
import { Button } from '../kit/Button.tsx';
import type { Study } from './useStudy.ts';

export function RunButton({
  study,
  whyNot,
  onRun,
  children,
}: {
  study: Pick<Study<unknown>, 'progress' | 'cancel'>;
  whyNot?: string | undefined;
  onRun(): void;
  children: ReactNode;
}): ReactNode {
  const running = study.progress !== undefined;
  return (
    <div className="row">
      <Button
        look={running ? 'normal' : 'primary'}
        className={running ? undefined : 'grow'}
        whyNot={!running && whyNot}
        onClick={running ? study.cancel : onRun}
      >
        {running ? 'Cancel' : children}
      </Button>
      {running && <progress className="grow" aria-label="Progress" value={study.progress || undefined} />}
    </div>
  );
}
