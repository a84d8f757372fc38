import { useStore } from '@nanostores/react';
import { type ReactNode, useMemo } from 'react';
import { percent } from '../../../engine/text/words.ts';
import { canRead, type DangerSpot } from '../../../games/last-stand/advice/index.ts';
import { has, type Point, type State } from '../../../games/last-stand/model/index.ts';
import { stored } from '../../kit/stored.ts';
import { disc, outline, polar } from '../art/shapes.ts';
import type { Planner } from '../play/usePlanner.ts';
import { useDangerMap } from './useReading.ts';
import './reading.css';

export const showsDanger = stored('danger-map', false);

interface Band {
  label: string;
  holds(spot: DangerSpot): boolean;
  /** Its mark, for spots this far apart. Size and shape say it all, so that colour need not. */
  mark(at: Point, spacing: number): string;
}

function polygon(corners: number, size: number): Band['mark'] {
  return (at, spacing) =>
    outline(
      Array.from({ length: corners }, (_, turn) => polar(at, Math.PI * ((2 * turn) / corners - 0.5), size * spacing)),
    );
}

/** A spot is in the first band that holds it. */
const BANDS: Band[] = [
  { label: 'safe', holds: ({ safe }) => safe, mark: (at, spacing) => disc(at, 0.08 * spacing) },
  { label: '<3%', holds: ({ chance }) => chance < 0.03, mark: polygon(3, 0.16) },
  { label: '<10%', holds: ({ chance }) => chance < 0.1, mark: polygon(4, 0.25) },
  { label: '<25%', holds: ({ chance }) => chance < 0.25, mark: polygon(5, 0.34) },
  { label: 'more', holds: () => true, mark: polygon(6, 0.45) },
];

interface MapProps {
  view: State;
  planner: Planner;
}

/** A mark on each spot that the chosen hero can reach, by its chance of falling there. */
export function DangerMarks({ view, planner: { prompt, via } }: MapProps): ReactNode {
  const map = useDangerMap(view, useStore(showsDanger) ? prompt : undefined, via);
  return useMemo(
    () =>
      map && (
        <g className="ls-danger">
          {BANDS.map((band, place) => (
            <path
              key={band.label}
              data-band={place}
              d={map.spots
                .filter((spot) => BANDS.find(({ holds }) => holds(spot)) === band)
                .map(({ at }) => band.mark(at, map.spacing))
                .join('')}
            />
          ))}
        </g>
      ),
    [map],
  );
}

export function DangerKey({ view, planner: { prompt, via } }: MapProps): ReactNode {
  const shown = useStore(showsDanger) && prompt !== undefined;
  const progress = useDangerMap(view, shown && canRead(view) ? prompt : undefined, via)?.progress ?? 0;
  if (!shown) return null;
  if (!canRead(view)) return <p className="ls-danger-key">The danger map is drawn in the heroes’ turn of a battle.</p>;
  const harm = has(prompt.unit, 'Tough') ? 'wounded, or worse' : 'stunned or killed';
  return (
    <div className="ls-danger-key" role="note" aria-label="Key to the danger map" aria-busy={progress < 1}>
      <span>{progress < 1 ? `Reading the horde: ${percent(progress)} done` : `Estimated risk of being ${harm}`}</span>
      {BANDS.map(({ label, mark }, place) => (
        <span key={label}>
          <svg className="ls-danger" viewBox="-50 -50 100 100" aria-hidden="true">
            <path data-band={place} d={mark({ x: 0, y: 0 }, 100)} />
          </svg>
          {label}
        </span>
      ))}
    </div>
  );
}
