import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Point } from '../../../games/last-stand/model/terrain.ts';
import { line } from '../art/shapes.ts';

export type Ink = 'plain' | 'advance' | 'rush' | 'attack' | 'threat' | 'barred';

/** Its children are measured in pixels from a spot on the table, whatever the zoom. */
export function Pin({ at, children }: { at: Point; children: ReactNode }): ReactNode {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g className="ls-pixels">{children}</g>
    </g>
  );
}

/** A few words on a plate, `lift` pixels above a spot. */
export function Plate(props: { at: Point; ink?: Ink; lift?: number; icon?: string; children: string }): ReactNode {
  const { at, ink = 'plain', lift = 0, icon, children } = props;
  const indent = icon ? 13 : 0;
  const width = children.length * 6.4 + 13 + indent;
  return (
    <Pin at={at}>
      <g className={`ls-plate ls-${ink}`} transform={`translate(0 ${-lift})`}>
        <rect x={-width / 2} y="-9.5" width={width} height="19" rx="9.5" />
        {icon && <path d={icon} transform={`translate(${3.5 - width / 2} -6) scale(0.024)`} />}
        <text x={indent / 2} y="4.3">
          {children}
        </text>
      </g>
    </Pin>
  );
}

/** A line that shows on any mat. Each ink has its own dashes too. */
export function Thread({ points, ink, faint }: { points: readonly Point[]; ink: Ink; faint?: boolean }): ReactNode {
  const d = line(points);
  return (
    <g className={clsx(`ls-thread ls-${ink}`, faint && 'ls-faint')}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

/** A ring round a model, which grows with it. */
export function Halo({ at, ink }: { at: Point; ink: Ink }): ReactNode {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g className={`ls-thread ls-swell ls-${ink}`}>
        <circle r="62" />
        <circle r="62" />
      </g>
    </g>
  );
}
