import type { CSSProperties, ReactNode } from 'react';
import { NEAR } from '../../../games/last-stand/advice/index.ts';
import { HABITS } from '../../../games/last-stand/content/index.ts';
import {
  type AttackResult,
  BOARD_SIZE,
  type Edge,
  type Event,
  type EventOf,
  findUnit,
  heroesOf,
  type LastStand,
  type Point,
  type State,
} from '../../../games/last-stand/model/index.ts';
import type { Beat, Ping } from '../../screens.ts';
import { line } from '../art/shapes.ts';
import { Pin, Plate, Thread } from '../board/marks.tsx';
import { Beside, Dust, Flight, Glory, Impact, Kill, Quake, Slash } from './Moments.tsx';
import { unitsIn } from './playback.ts';
import { figureOn, isMelee, isTriumph, wardPlacedIn } from './staging.ts';
import './effects.css';

const RESULTS: Record<AttackResult, string> = {
  miss: 'Miss',
  armored: 'Armor holds',
  cover: 'Cover',
  resisted: 'Resisted',
  wound: 'Wound!',
  deadly: 'Deadly!',
  finishing: 'Finished!',
};

/** Any higher, and the word over a giant would seem to be about someone else. */
const HIGHEST_CRY = 190;

/** The word that rises from the unit that an event happens to. */
function cryOf(event: Event): string | false {
  switch (event.type) {
    case 'attack':
      return RESULTS[event.result];
    case 'wounded':
      return { shrugged: 'Shrugs it off', stunned: 'Stunned', mortal: 'Mortal wound' }[event.result];
    case 'spell':
      return !event.cast && 'Fizzles';
    case 'rescue':
      return event.saved && 'Saved!';
    case 'overrun':
      return 'Overrun!';
    case 'freeze':
      return event.frozen && 'Frozen';
    case 'danger':
      return event.hurt ? 'Hurt!' : 'Safely through';
    case 'intimidation':
      return event.shaken ? 'Shaken' : 'Unafraid';
    case 'recovered':
      return 'Gets up';
    case 'led':
      return 'Orders!';
    case 'morale':
      return event.held ? 'Holds' : 'Breaks!';
    case 'push':
      return event.pushed && 'Off balance';
    case 'leap':
      return event.made ? (event.how === 'jump' ? 'Jumps!' : 'Drops!') : 'Slips!';
    case 'fell':
      return `Falls ${event.height}"`;
    case 'habit':
      return event.on && HABITS[event.habit].name;
    default:
      return false;
  }
}

/** What a beat shows on the table, besides the models themselves. */
export function Effects({ beat, view }: { beat: Beat<LastStand>; view: State }): ReactNode {
  const { event, before } = beat;
  const [subject, actor] = unitsIn(event).map((id) => findUnit(view, id) ?? findUnit(before, id));
  const fallen = before.units.filter(({ id }) => !findUnit(view, id));
  const cry = cryOf(event);
  return (
    <g key={beat.key} style={{ '--beat': `${beat.ms}ms` } as CSSProperties}>
      {(event.type === 'edge' || event.type === 'reinforcements') && event.edge && <EdgeGlow edge={event.edge} />}
      {isMelee(event) && subject && actor && <Slash from={actor.at} to={subject.at} />}
      {event.type === 'attack' && !isMelee(event) && subject && actor && (
        <Shot event={event} from={actor.at} to={subject.at} />
      )}
      {event.type === 'attack' && subject && <Impact at={subject.at} result={event.result} />}
      {event.type === 'fell' && subject && <Dust at={subject.at} />}
      {event.type === 'habit' && event.on && subject && <Burst at={subject.at} radius={320} />}
      {event.type === 'attack' && event.kind === 'death-blow' && subject && <Burst at={subject.at} radius={NEAR} />}
      {event.type === 'spell' && subject && actor && <Burst at={actor.at} radius={160} />}
      {event.type === 'wounded' && subject && <Burst at={subject.at} radius={150} />}
      {fallen.map((unit) =>
        event.type === 'morale' ? (
          <Flight key={unit.id} unit={unit} view={view} />
        ) : (
          <Kill key={unit.id} unit={unit} view={view} />
        ),
      )}
      {cry && subject && (
        <Beside at={subject.at} up={Math.min(HIGHEST_CRY, figureOn(view, subject).height)}>
          <g className="ls-unswollen">
            <text className="ls-cry" y="-8">
              {cry}
            </text>
          </g>
        </Beside>
      )}
    </g>
  );
}

/** What a beat shows under the models: the mover's way, the ground that a boss lands on, the light of a victory. */
export function Tracks({ beat: { event, key, ms }, view }: { beat: Beat<LastStand>; view: State }): ReactNode {
  if (event.type === 'moved') {
    return <Thread points={[event.from, ...event.path]} ink={event.how === 'charge' ? 'attack' : 'rush'} />;
  }
  return (
    <g key={key} style={{ '--beat': `${ms}ms` } as CSSProperties}>
      {event.type === 'placed' && event.units.map(({ id, at, boss }) => boss && <Quake key={id} at={at} />)}
      {(event.type === 'ward' || wardPlacedIn(event)) &&
        view.units.map(({ id, at, ward }) => ward && <Glory key={id} at={at} />)}
      {isTriumph(event) && heroesOf(view).map(({ id, at }) => <Glory key={id} at={at} />)}
    </g>
  );
}

function Shot({ event, from, to }: { event: EventOf<'attack'>; from: Point; to: Point }): ReactNode {
  return (
    <g className="ls-chest-high">
      <Thread points={[from, to]} ink="threat" faint />
      <path className="ls-missile" data-kind={event.kind} d={line([from, to])} pathLength="1" />
    </g>
  );
}

function Burst({ at, radius }: { at: Point; radius: number }): ReactNode {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <circle className="ls-burst" r={radius} />
    </g>
  );
}

const QUARTER_TURNS: Record<Edge, number> = { top: 0, right: 1, bottom: 2, left: 3 };

/** Marks an edge that enemies come on by. */
export function EdgeGlow({ edge }: { edge: Edge }): ReactNode {
  const arrows = [1, 2, 3, 4, 5].map((place) => `M${place * 800 - 110} 210l110 110 110-110`);
  return (
    <g className="ls-edge-glow" transform={`rotate(${QUARTER_TURNS[edge] * 90} ${BOARD_SIZE / 2} ${BOARD_SIZE / 2})`}>
      <rect width={BOARD_SIZE} height="140" />
      <path d={arrows.join('')} />
    </g>
  );
}

export function Pings({ pings }: { pings: readonly Ping[] }): ReactNode {
  return pings.map((ping) => (
    <g key={ping.key}>
      <Pin at={ping}>
        <circle className="ls-ping" r="34" />
      </Pin>
      <Plate at={ping} lift={30}>
        {ping.name}
      </Plate>
    </g>
  ));
}
