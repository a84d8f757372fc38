import { memo, type ReactNode } from 'react';
import { blob, INK, type Point, range, scatter, toward } from './ink.ts';
import type { Livery } from './liveries.ts';

/** A circle in one stroke, which starts fat and runs dry. */
function enso(radius: number, weight: number, from: number, sweep: number): string {
  const edge = (side: number): Point[] =>
    range(25).map((step) => toward([0, -104], from + (sweep * step) / 24, radius + side * weight * (1 - step / 24)));
  return blob([...edge(1), ...edge(-1).reverse()]);
}

const RINGS = enso(104, 11, 130, 300) + enso(120, 2.5, 170, 190) + enso(88, 2, 200, 210);

/** A style's aura, behind its fighter. `motes` is how much drifts in it. */
export const Aura = memo(function Aura({ livery, motes }: { livery: Livery; motes: number }): ReactNode {
  return (
    <g fill={livery.glow}>
      <path d={RINGS} opacity={0.7} />
      {range(motes).map((index) => {
        const [x, y] = toward([0, -104], 150 + ((index * 97) % 250), 92 + 30 * scatter(index));
        return (
          <g key={index} transform={`translate(${x} ${y}) scale(${0.55 + 0.4 * scatter(index + 9)})`}>
            <path
              className="fs-mote"
              style={{ animationDelay: `${-index * 0.7}s` }}
              d={livery.mote}
              fillRule="evenodd"
              stroke={INK}
              strokeWidth={1.6}
            />
          </g>
        );
      })}
    </g>
  );
});
