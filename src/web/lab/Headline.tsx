import type { ReactNode } from 'react';
import { percent } from '../../engine/text/words.ts';
import type { Estimate } from '../../lab/statistics.ts';

export function Headline({ estimate, children }: { estimate: Estimate; children: ReactNode }): ReactNode {
  return (
    <p className="headline">
      <strong className="display">{percent(estimate.value)}</strong>
      <span>
        {children} <span className="muted">({rangeOf(estimate)})</span>
      </span>
    </p>
  );
}

export function rangeOf({ low, high }: Estimate): string {
  return `${(low * 100).toFixed(1)} to ${(high * 100).toFixed(1)}%`;
}
