import { TABLE } from '../../../games/last-stand/geometry/measure.ts';
import { allowance } from '../../../games/last-stand/rules/movement.ts';
import { findUnit } from '../../../games/last-stand/rules/targets.ts';
import type { LastStand } from '../../../games/last-stand/types.ts';
import type { TableHandle } from '../../screens.ts';
import { shifted } from '../art/shapes.ts';
import { onMat } from '../board/camera.ts';
import type { Subject } from '../board/useCamera.ts';
import { unitsIn } from './playback.ts';
import type { Planner } from './usePlanner.ts';

const CORNERS = [
  { x: 0, y: 0 },
  { x: TABLE, y: TABLE },
];

/** What the camera should be looking at. */
export function subjectOf(
  { view, beat, pings }: TableHandle<LastStand>,
  { errand, aim, pinned, key }: Planner,
): Subject {
  const everyone = view.units.map(({ at }) => at);
  const ping = pings.at(-1);
  if (view.phase.type !== 'battle') return { key: 'whole table', points: CORNERS, setting: [] };
  if (beat) {
    const { event, before } = beat;
    const spots = unitsIn(event).flatMap((id) => (findUnit(view, id) ?? findUnit(before, id))?.at ?? []);
    return { key: beat.key, points: spots };
  }
  if (ping) return { key: ping.key, points: [ping] };
  if (!errand || errand.type === 'place') return { key: 'watching', points: everyone };
  const { unit } = errand;
  if (pinned && aim?.unit) return { key: `${key}/${aim.unit.id}`, points: [aim.unit.at, unit.at] };
  const reach = allowance(view, unit, errand.type === 'shift' ? 'advance' : 'rush');
  return { key, points: [unit.at, onMat(shifted(unit.at, -reach)), onMat(shifted(unit.at, reach))], setting: everyone };
}
