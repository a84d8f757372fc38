import type { CSSProperties, ReactNode } from 'react';
import type { Event, LastStand, Point, State, Unit } from '../../../games/last-stand/model/index.ts';
import type { TableHandle } from '../../screens.ts';
import { toWindow } from '../board/camera.ts';
import { useRig } from '../board/useCamera.ts';
import { Portrait, tintOf } from '../units/UnitCard.tsx';
import { Rolls } from './Rolls.tsx';

/** With no beat on show, a roll stays in the caption for this many lines. */
const RECENT = 4;
const CAPTION_ROOM = 90;
/** The fanfare says all that there is to say of these. */
const HERALDED: readonly Event['type'][] = ['entrance', 'cleared'];

/** The latest line of the log with its dice, where the eye already is. The log itself speaks to screen readers. */
export function Caption({
  table: { beat, lines },
  action,
}: {
  table: TableHandle<LastStand>;
  action: readonly Point[];
}): ReactNode {
  const { camera, size } = useRig();
  const inTheWay = action.some((point) => toWindow(camera, size, point).y > size.height - CAPTION_ROOM);
  const line = beat?.narration ? beat : lines.slice(-RECENT).findLast(({ rolls }) => rolls.length > 0);
  if (!line?.narration || (beat && HERALDED.includes(beat.event.type))) return null;
  return (
    <p className="ls-caption" data-stale={!beat} data-high={beat && inTheWay} key={beat?.key} aria-hidden="true">
      <Rolls rolls={line.rolls} />
      <span>{line.narration.text}</span>
    </p>
  );
}

const INSET = 15;
const TOOLS_MARGIN = 8;
const MOST_POINTERS = 16;

/** Small portraits round the window's edge, for the units that are beyond it or under its buttons. */
export function OutOfFrame({ view, onChoose }: { view: State; onChoose(unit: Unit): void }): ReactNode {
  const { camera, size, tools } = useRig();
  const corner = { left: size.width - tools.width - TOOLS_MARGIN, bottom: tools.height + TOOLS_MARGIN };
  const beyond = view.units.flatMap((unit) => {
    const { x, y } = toWindow(camera, size, unit.at);
    const far = Math.max(-x, -y, x - size.width, y - size.height);
    const top = Math.max(INSET, Math.min(size.height - INSET, y));
    const left = Math.max(INSET, Math.min((top < corner.bottom + INSET ? corner.left : size.width) - INSET, x));
    const hidden = far > 0 || (x > corner.left && y < corner.bottom);
    return hidden ? { unit, left, top, far, angle: Math.atan2(y - top, x - left) } : [];
  });
  return beyond
    .sort((a, b) => a.far - b.far)
    .slice(0, MOST_POINTERS)
    .map(({ unit, left, top, angle }) => (
      <button
        key={unit.id}
        type="button"
        className="ls-beyond"
        tabIndex={-1}
        aria-label={`Look at ${unit.name}`}
        style={{ left, top, '--angle': `${angle}rad` } as CSSProperties}
        onClick={() => onChoose(unit)}
      >
        <Portrait unit={unit} side={unit.side} tint={tintOf(view, unit)} />
      </button>
    ));
}
