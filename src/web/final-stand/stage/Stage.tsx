import { clsx } from 'clsx';
import { type CSSProperties, memo, type ReactNode } from 'react';
import type { Picture } from '../../../engine/picture.ts';
import type { Backdrop } from '../../../games/final-stand/model/index.ts';
import { DiceRow } from '../../kit/Die.tsx';
import { usePicture } from '../../pictures/usePicture.ts';
import { PLACES } from '../art/places.ts';
import { Inks, Scenery, STAGE_BOX } from '../art/Scenery.tsx';
import type { Beat } from '../playback/handle.ts';
import './stage.css';

interface StageProps {
  backdrop: Backdrop;
  /** Shown in place of the drawn backdrop. */
  picture?: Picture | undefined;
  /** What the picture shows, for those who cannot see it. */
  label: string;
  /** Drawn in the stage's own units. */
  cast: ReactNode;
  /** How hard the picture shakes, in pixels. */
  jolt?: number;
  beat?: Beat | null;
  children?: ReactNode;
}

/** The sheets lie on one another by their own style, so that a stage can be shown in a page that has no style sheet. */
function Sheet({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <svg
      className={className}
      style={{ gridArea: '1 / 1' }}
      viewBox={STAGE_BOX}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

const Life = memo(function Life({ backdrop }: { backdrop: Backdrop }): ReactNode {
  return PLACES[backdrop].life().map(([motion, ...patches]) => (
    <Sheet key={motion} className={`fs-life ${motion}`}>
      <Inks of={patches} />
    </Sheet>
  ));
});

/** The label of a stage. A picture may be of anywhere, so only a drawn place is named. */
export function captioned({ backdrop, picture }: Pick<StageProps, 'backdrop' | 'picture'>, shown: string): string {
  return picture ? shown : `${PLACES[backdrop].title}: ${shown}`;
}

/** The scenery has an SVG of its own, so that it is not painted again each time that a fighter moves. */
export function Stage({ backdrop, picture, label, cast, jolt = 0, beat, children }: StageProps): ReactNode {
  const url = usePicture(picture);
  const style = { '--beat': `${beat?.ms ?? 0}ms`, '--jolt': `${jolt}px` } as CSSProperties;
  return (
    <div className={clsx('fs-stage', { playing: beat })} style={style}>
      <div
        className={clsx('fs-picture', { jolted: jolt > 0 })}
        style={{ display: 'grid' }}
        role="img"
        aria-label={label}
      >
        {url ? (
          <img className="fs-backdrop" src={url} alt="" draggable={false} />
        ) : (
          <>
            <Sheet>
              <Scenery backdrop={backdrop} bare />
            </Sheet>
            <Life backdrop={backdrop} />
          </>
        )}
        <Sheet className="fs-cast">{cast}</Sheet>
      </div>
      {beat && beat.rolls.length > 0 && beat.event.type !== 'rolled' && (
        <div key={beat.key} className="fs-thrown fs-tumbling" aria-hidden="true">
          {[...beat.rolls.entries()].map(([place, { faces, need }]) => (
            <DiceRow key={place} faces={faces} need={need} />
          ))}
        </div>
      )}
      {children}
    </div>
  );
}
