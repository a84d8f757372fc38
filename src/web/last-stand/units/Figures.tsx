import type { ReactNode } from 'react';
import type { Figure } from '../../../games/last-stand/preview/upgrades.ts';

/** A row of numbers, each under its name. */
export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <dl className="ls-figures">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
