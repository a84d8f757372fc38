import { memo, type ReactNode } from 'react';
import type { Costume } from './costume.ts';
import { EAR, FACES, HANDS, SKULL, SLIPPER, SOLE } from './heads.ts';
import { bearing, between, blob, brush, flick, INK, joint, mix, PAPER, type Point, spelled, toward } from './ink.ts';
import type { Face, Pose } from './poses.ts';
import type { Patch } from './props.ts';

const SPINE = 62;
const UPPER_ARM = 35;
const FOREARM = 31;
const LEG_BONE = 51;
const SHADE = 'rgb(30 8 8 / 24%)';

interface Drawn {
  pose: Pose;
  costume: Costume;
}

/** A shape with a brush line round it, heavier on the side away from the light. */
function Inked({ d, fill }: { d: string; fill: string }): ReactNode {
  return (
    <>
      <path d={d} fill={INK} transform="translate(-1 1.3)" />
      <path d={d} fill={fill} />
    </>
  );
}

function Wash({ d, fill }: { d: string; fill: string }): ReactNode {
  return <path d={d} fill={fill} stroke="none" />;
}

function Patches({ of = [] }: { of: readonly Patch[] | undefined }): ReactNode {
  return of.map(([d, fill]) => <path key={d} d={d} fill={fill} strokeWidth={2.4} />);
}

function placed(at: Point, angle: number): string {
  return `translate(${spelled(at)}) rotate(${angle.toFixed(1)})`;
}

/** The dark side of a limb. */
function shadow(from: Point, to: Point, width: number): string {
  const side = Math.abs(bearing(from, to)) < 110 ? 1 : -1;
  const edge = (point: Point): Point => toward(point, bearing(from, to) + 90 * side, width * 0.55);
  return flick(edge(from), edge(to), -side * width * 0.2, width * 0.7);
}

/** Creases that fan out from a bent joint. */
function creases(at: Point, ...ends: Point[]): string {
  return ends.map((end) => flick(between(at, end, 0.05), toward(between(at, end, 0.55), 60, 5), 4, 1.7)).join('');
}

function Leg({ pose, costume, side }: Drawn & { side: 'front' | 'back' }): ReactNode {
  const [x, y, bend] = pose[side];
  const wide = Math.sqrt(costume.girth);
  const hip = toward(pose.hip, pose.lean, (side === 'front' ? 5 : -5) * wide);
  const ankle: Point = [x, y];
  const knee = joint(hip, ankle, LEG_BONE, bend);
  const cuff = between(knee, ankle, 0.66);
  const lift = pose.face === 'out' ? 1 : Math.min(1, -y / 30);
  const thigh = brush(hip, knee, [15 * wide, 18 * wide, 15 * wide, 12.5]);
  const wraps = [0.74, 0.86].map((share) => between(knee, ankle, share));
  return (
    <>
      <Inked d={brush(cuff, ankle, [7.5, 6, 5])} fill={PAPER} />
      <Wash d={wraps.map((at) => flick(toward(at, 200, 7), toward(at, 20, 7), 0, 1.6)).join('')} fill={INK} />
      <g transform={`${placed(ankle, mix(0, bearing(knee, ankle) - 70, lift))} scale(${bend < 0 ? -1 : 1} 1)`}>
        <path d={SLIPPER} fill={INK} />
        <Wash d={SOLE} fill={PAPER} />
      </g>
      <Inked d={thigh + brush(knee, cuff, [12.5, 13, 14, 8], true)} fill={costume.trousers} />
      <Wash d={shadow(hip, knee, 16) + shadow(knee, cuff, 12)} fill={SHADE} />
      <Wash d={creases(knee, hip, ankle)} fill={costume.trousers.startsWith('#2') ? '#7b6c6c' : INK} />
    </>
  );
}

function Arm({ pose, costume, from, side }: Drawn & { from: Point; side: 'lead' | 'rear' }): ReactNode {
  const { cut, coat, skin, trim, girth, prop } = costume;
  const [upper, fore] = pose[side];
  const elbow = toward(from, upper, UPPER_ARM);
  const wrist = toward(elbow, fore, FOREARM);
  const along = (share: number): Point => between(elbow, wrist, share);
  const broad = (widths: number[]): number[] => widths.map((width) => width * girth);
  const held = side === 'rear' ? prop.held : undefined;
  const hand = HANDS[held ? 'fist' : pose.grip];
  const bicep = brush(from, elbow, broad([9.5, 10.5, 9.5, 6]));
  const sleeve = brush(from, elbow, broad([10, 11, 10]));
  const flare = cut === 'robe' ? 15 : 9;
  return (
    <>
      <Inked d={bicep + brush(elbow, wrist, broad([6.5, 8.5, 5.5, 4.4]))} fill={skin} />
      {cut === 'vest' ? (
        <path d={brush(along(0.7), along(0.98), broad([5.8, 5.4]), true)} fill={costume.sash} strokeWidth={2.6} />
      ) : (
        <>
          <Inked d={sleeve + brush(elbow, along(0.62), [10 * girth, flare * girth], true)} fill={coat} />
          <path
            d={brush(
              toward(along(0.66), fore - 90, flare * girth),
              toward(along(0.66), fore + 90, flare * girth),
              [3, 4, 3],
            )}
            fill={trim}
            strokeWidth={2.8}
          />
        </>
      )}
      <Wash d={shadow(from, elbow, 10 * girth)} fill={SHADE} />
      <Wash d={creases(elbow, from)} fill={INK} />
      <g transform={placed(toward(toward(wrist, fore, 8), 180, 8), 0)}>
        <Patches of={held} />
      </g>
      <g transform={`${placed(wrist, fore)} scale(1.05 ${Math.cos((fore * Math.PI) / 180) < -0.3 ? -1.05 : 1.05})`}>
        <path d={hand.shape} fill={skin} strokeWidth={3} />
        <path d={hand.lines} fill="none" strokeWidth={1} />
      </g>
    </>
  );
}

/** Drawn from the neck down, upright. */
function Torso({ costume: { cut, coat, trim, skin, sash, girth, prop } }: { costume: Costume }): ReactNode {
  const hem = cut === 'robe' ? 'L24 84Q10 98-4 100L-26 82L-15 54' : 'L20 70Q0 76-20 70L-15 54';
  return (
    <g transform={`scale(${girth} 1)`}>
      <path d="M-6-12H7L8 6H-8Z" fill={skin} />
      <Inked d={`M-8-1L-22 5Q-25 24-15 44V54H15${hem}L15 54V46Q26 26 22 6L9-1Z`} fill={coat} />
      <Wash d="M-22 6Q-24 24-15 44L-19 70L-7 73Q-4 50-8 38Q-16 26-13 4Z" fill={SHADE} />
      {cut === 'jacket' ? (
        <path d="M-8-1Q2 8 9-1M5 5Q10 26 5 50M1 14h12M2 24h12M1 34h12" fill="none" stroke={trim} strokeWidth={2.4} />
      ) : (
        <>
          <path d={cut === 'vest' ? 'M-7-1H9Q19 22 9 50H1Q-3 22-7-1Z' : 'M-7-1H9L6 22Z'} fill={skin} stroke="none" />
          <path
            d={cut === 'vest' ? 'M-8-1Q-3 22 0 50M10-1Q20 22 10 50' : 'M-8-1L6 23M10-1Q9 26-8 48'}
            fill="none"
            stroke={trim}
            strokeWidth={3.6}
          />
          {cut === 'vest' && (
            <Wash d={flick([-1, 22], [14, 21], -5, 1.6) + flick([7, 9], [6, 44], 1, 1.2)} fill={INK} />
          )}
        </>
      )}
      <Wash d={flick([-12, 46], [-4, 28], -2, 1.6) + flick([-14, 66], [-8, 57], 1, 1.4)} fill={INK} />
      <path d="M-16 47Q0 51 16 47L17 57Q0 61-17 57Z" fill={sash} strokeWidth={3} />
      <Patches of={prop.chest} />
    </g>
  );
}

export function Head({ costume, face }: { costume: Costume; face: Face }): ReactNode {
  const { hair, hairColour, skin, prop } = costume;
  return (
    <g stroke={INK} strokeWidth={3.4} strokeLinejoin="round" strokeLinecap="round" paintOrder="stroke">
      <path d={hair.behind} fill={hairColour} strokeWidth={2.2} />
      <path d={SKULL} fill={skin} />
      <Wash d="M-13-4Q-13 5-8 9Q-3 15 6 17Q-2 8-2-4Q-3-12 2-17Q-13-17-13-4Z" fill={SHADE} />
      <Wash d={FACES[face].white} fill="#fff" />
      <Wash d={FACES[face].ink} fill={INK} />
      <path d={hair.over} fill={hairColour} strokeWidth={2.2} />
      <path d={EAR} fill={skin} strokeWidth={2} />
      <Patches of={prop.head} />
    </g>
  );
}

/** One fighter in one pose, to be placed inside an SVG. */
export const Figure = memo(function Figure({ pose, costume }: Drawn): ReactNode {
  const { hip, lean, step, spin } = pose;
  const { girth, prop, sash } = costume;
  const neck = toward(hip, lean - 90, SPINE);
  const shoulder = (side: number): Point => toward(toward(neck, lean + 90, 11), lean, side * 16 * girth);
  const lying = pose.face === 'out';
  const knot = toward(toward(hip, lean - 90, 9), lean, -13 * girth);
  const tails =
    flick(knot, toward(knot, lying ? 20 : 158, 52), -12, 8) + flick(knot, toward(knot, lying ? 5 : 128, 44), -8, 7);
  const hem = (x: number, y: number): Point => [neck[0] + x * girth, Math.min(6, neck[1] + y)];
  const parts = { pose, costume };
  return (
    <g transform={`translate(${step.toFixed(1)} 0)`}>
      <ellipse cx={hip[0]} cy={9} rx={lying ? 108 : 76} ry={7} fill={INK} opacity={0.35} />
      <g
        transform={`rotate(${spin.toFixed(1)} ${spelled(hip)})`}
        stroke={INK}
        strokeWidth={3.6}
        strokeLinejoin="round"
        strokeLinecap="round"
        paintOrder="stroke"
      >
        {prop.cape && (
          <Inked
            d={blob([
              hem(14, 0),
              hem(-26, -4),
              hem(-44, 44),
              hem(-92, 86),
              hem(-92, 86),
              hem(-62, 92),
              hem(-58, 116),
              hem(-58, 116),
              hem(-28, 104),
              hem(0, 118),
              hem(0, 118),
            ])}
            fill={prop.cape}
          />
        )}
        <Arm {...parts} side="lead" from={shoulder(1)} />
        <Leg {...parts} side="front" />
        <Leg {...parts} side="back" />
        <g transform={placed(neck, lean)}>
          <Torso costume={costume} />
        </g>
        <path d={tails} fill={sash} strokeWidth={3} />
        <g transform={placed(toward(neck, lean - 82, 18), lean * (lean < -25 && pose.face !== 'shout' ? 1 : 0.3))}>
          <Head costume={costume} face={pose.face} />
        </g>
        <Arm {...parts} side="rear" from={shoulder(-1)} />
      </g>
    </g>
  );
});
