import skull from 'icon:death-skull';
import type { CSSProperties, ReactNode } from 'react';
import type { AttackResult, Point, State, Unit } from '../../../games/last-stand/model/index.ts';
import { bearing, disc, line, mix, outline, polar } from '../art/shapes.ts';
import { Ghost } from './Models.tsx';
import { facesLeft, figureOn, wayOut } from './staging.ts';
import './moments.css';

const CENTRE = { x: 0, y: 0 };
/** How far above its base a blow lands on a figure. */
const CHEST = 62;

function around<T>(count: number, each: (angle: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => each((index * 2 * Math.PI) / count, index));
}

const STARBURST = outline(around(18, (angle, tip) => polar(CENTRE, angle, tip % 2 ? 18 : 40 + (tip % 3) * 9)));
const SPARKS = around(9, (angle) => line([polar(CENTRE, angle, 44), polar(CENTRE, angle + 0.05, 74)])).join('');
const CLOUD = around(9, (angle, puff) =>
  disc({ x: Math.cos(angle) * 58, y: Math.sin(angle) * 30 }, 15 + (puff % 3) * 5),
);
const RAYS = around(12, (angle) => outline([CENTRE, polar(CENTRE, angle, 190), polar(CENTRE, angle + 0.24, 190)]));
const CRACKS = around(7, (angle, crack) =>
  line([50, 95, 130, 170 + (crack % 3) * 25].map((out, bend) => polar(CENTRE, angle + (bend % 2) * 0.2, out))),
);

/** Its children are measured like a figure standing at this spot, `up` from its feet. */
export function Beside({ at, up = 0, children }: { at: Point; up?: number; children: ReactNode }): ReactNode {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g className="ls-swell">
        <g transform={`translate(0 ${-up})`}>{children}</g>
      </g>
    </g>
  );
}

/** Where a blow or a shot lands: sparks off armour, and a flash for a wound. */
export function Impact({ at, result }: { at: Point; result: AttackResult }): ReactNode {
  if (result === 'miss' || result === 'cover') return null;
  return (
    <Beside at={at} up={CHEST}>
      <g className="ls-impact" data-turned={result === 'armored' || result === 'resisted'}>
        <path d={STARBURST} />
        <path d={SPARKS} />
      </g>
    </Beside>
  );
}

/** The sweep of a blade. */
export function Slash({ from, to }: { from: Point; to: Point }): ReactNode {
  const turn = (bearing(from, to) * 180) / Math.PI;
  return (
    <Beside at={mix(from, to, 0.6)} up={CHEST}>
      <g transform={`rotate(${turn}) scale(1 ${to.x < from.x ? -1 : 1})`}>
        <path className="ls-slash" d="M-50-108Q150-40-14 104Q76-28-50-108Z" />
      </g>
    </Beside>
  );
}

export function Dust({ at }: { at: Point }): ReactNode {
  return (
    <Beside at={at}>
      <path className="ls-dust" d={CLOUD.join('')} />
    </Beside>
  );
}

/** The figure is knocked off its base. */
export function Kill({ unit, view }: { unit: Unit; view: State }): ReactNode {
  return (
    <>
      {unit.boss && <Quake at={unit.at} />}
      <Dust at={unit.at} />
      <Ghost
        model={unit}
        at={unit.at}
        view={view}
        className={unit.stunned ? 'ls-slain ls-lying' : 'ls-slain'}
        facesLeft={facesLeft(unit, view)}
        stunned={unit.stunned}
      />
      <Beside at={unit.at} up={CHEST}>
        <g className="ls-soul">
          <path d={skull} transform="translate(-33 -33) scale(0.13)" />
        </g>
      </Beside>
    </>
  );
}

/** It runs for the nearest edge under a white flag. */
export function Flight({ unit, view }: { unit: Unit; view: State }): ReactNode {
  const { x, y } = wayOut(unit.at);
  return (
    <g className="ls-flight" style={{ '--across': x, '--down': y } as CSSProperties}>
      <Ghost
        model={unit}
        at={unit.at}
        view={view}
        className="ls-fleeing"
        facesLeft={x ? x < 0 : !facesLeft(unit, view)}
      />
      <Beside at={unit.at} up={figureOn(view, unit).height - 20}>
        <path className="ls-white-flag" d="M-22 20V-44Q-6-52 4-44T28-42V-14Q14-8 4-16T-22-16" />
      </Beside>
    </g>
  );
}

/** The ground splits under something heavy. */
export function Quake({ at }: { at: Point }): ReactNode {
  return (
    <Beside at={at}>
      <path className="ls-cracks" d={CRACKS.join('')} />
      <circle className="ls-shock" r="340" />
    </Beside>
  );
}

/** Light behind a hero who has won, or what the heroes protect. */
export function Glory({ at }: { at: Point }): ReactNode {
  return (
    <Beside at={at} up={CHEST}>
      <path className="ls-glory" d={RAYS.join('')} />
    </Beside>
  );
}
