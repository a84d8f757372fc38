import { type CSSProperties, memo, type ReactNode, type SVGProps, useId, useRef } from 'react';
import { type Markers, RADIUS, type Side } from '../../../games/last-stand/model/index.ts';
import { usePicture } from '../../pictures/usePicture.ts';
import { type Figure, TOKEN_RISE } from './figures/figure.ts';
import { type Part, POTS, type Shape } from './figures/parts.ts';
import { disc, outline, polar } from './shapes.ts';
import { useCasting } from './useCasting.ts';
import './miniature.css';

const CENTRE = { x: 0, y: 0 };
const MOST_MARKERS = 9;
const INK_LINE = 4.4;
/** Heroes are edged with light and the horde with dark, to stand out from any mat and from each other. */
const EDGES: Record<Side, [colour: string, width: number]> = { heroes: [POTS.white, 12], horde: [POTS.ink, 9] };

function blend(colour: string, other: string, share: number): string {
  const channel = (hex: string, place: number): number => Number.parseInt(hex.slice(place, place + 2), 16);
  const mixed = [1, 3, 5].map((place) => channel(colour, place) * (1 - share) + channel(other, place) * share);
  return `rgb(${mixed.map(Math.round).join(' ')})`;
}

type Coat = SVGProps<SVGPathElement>;

function lined({ d, width = 0, transform }: Shape, stroke: string, line: number): Coat {
  return { d, transform, stroke, strokeWidth: width + line };
}

/** The solid shapes, as few paths as they can be. */
function silhouetteOf(shapes: Part): Shape[] {
  const joined = new Map<string, Shape>();
  for (const shape of shapes.filter(({ solid }) => solid)) {
    const key = `${shape.width}/${shape.transform}`;
    joined.set(key, { ...shape, d: shape.d + (joined.get(key)?.d ?? '') });
  }
  return [...joined.values()];
}

interface MouldProps {
  figure: Figure;
  id: string;
  /** Its copies are bitmaps, for when there are very many. */
  cast?: boolean;
}

/** A figure for `<use>` to copy, so that a hundred goblins are drawn from one. */
export const Mould = memo(function Mould({ figure, id, cast = false }: MouldProps): ReactNode {
  const mould = useRef<SVGDefsElement>(null);
  const casting = useCasting(mould, id, figure, cast);
  if (casting)
    return (
      <defs>
        <image id={id} {...casting} />
      </defs>
    );
  const { shapes, scheme, size, side } = figure;
  const paints = { ...POTS, ...scheme };
  const shaded = new Set(shapes.flatMap(({ paint, solid, width }) => (solid && !width ? paint : [])));
  const painted = (shape: Shape): Coat[] => {
    const { d, paint, width, solid, transform } = shape;
    if (width) return [...(solid ? [lined(shape, POTS.ink, INK_LINE)] : []), lined(shape, paints[paint], 0)];
    return [{ d, transform, ...(solid ? { fill: `url(#${id}${paint})`, stroke: POTS.ink } : { fill: paints[paint] }) }];
  };
  const coats = [...silhouetteOf(shapes).map((shape) => lined(shape, ...EDGES[side])), ...shapes.flatMap(painted)];
  return (
    <defs ref={mould}>
      {[...shaded].map((paint) => (
        <linearGradient key={paint} id={id + paint} x1="0.2" x2="0.7" y2="1">
          <stop stopColor={blend(paints[paint], '#fff6dc', 0.38)} />
          <stop offset="0.45" stopColor={paints[paint]} />
          <stop offset="1" stopColor={blend(paints[paint], '#1c1230', 0.42)} />
        </linearGradient>
      ))}
      <g
        id={id}
        fill="none"
        paintOrder="stroke"
        strokeLinecap="round"
        strokeLinejoin="round"
        transform={`scale(${size})`}
        strokeWidth={INK_LINE}
      >
        {[...coats.entries()].map(([place, coat]) => (
          <path key={place} {...coat} />
        ))}
      </g>
    </defs>
  );
});

/** The horde's rims are toothed and their bases dark, so that the sides differ by more than colour. */
const TEETH = outline(
  Array.from({ length: 28 }, (_, index) => polar(CENTRE, (index * Math.PI) / 14, index % 2 ? 30 : RADIUS - 5)),
);

/** Exactly an inch across, at any zoom. */
function Base({ figure: { side, scheme } }: { figure: Figure }): ReactNode {
  return side === 'heroes' ? (
    <>
      <circle className="ls-base" r={RADIUS} fill={POTS.white} stroke={POTS.ink} />
      <circle r="35" fill="#d8cfae" stroke={scheme.cloth} strokeWidth="11" />
    </>
  ) : (
    <>
      <circle className="ls-base" r={RADIUS} fill="#ff7a4d" stroke={POTS.ink} />
      <path d={TEETH} fill="#4a2c22" />
    </>
  );
}

const TOKEN_FACE = 40;

/** A picture in a frame like its base, so that it still tells its side and its player. */
function Token({ figure, url, stunned, frozen }: { figure: Figure; url: string } & Markers): ReactNode {
  const clip = useId();
  const size = 2 * TOKEN_FACE;
  return (
    <g className="ls-token" style={{ '--rise': `${TOKEN_RISE}px` } as CSSProperties}>
      <g className="ls-figure">
        <g className="ls-pose" style={{ transform: stunned ? 'rotate(-78deg)' : 'none' }}>
          <Base figure={figure} />
          <clipPath id={clip}>
            <circle r={TOKEN_FACE} />
          </clipPath>
          <circle r={TOKEN_FACE} fill={POTS.white} />
          <image
            href={url}
            x={-TOKEN_FACE}
            y={-TOKEN_FACE}
            width={size}
            height={size}
            preserveAspectRatio="xMidYMid slice"
            clipPath={`url(#${clip})`}
          />
          <circle r={TOKEN_FACE} fill={stunned ? '#14170f73' : 'none'} stroke={figure.scheme.cloth} strokeWidth="6" />
        </g>
      </g>
      {frozen && <path className="ls-ice" d={ICE} transform="translate(0 46) scale(1.05 1)" />}
      {stunned && <path className="ls-stars" d={STARS} transform={`translate(0 ${-RADIUS})`} />}
    </g>
  );
}

interface MiniatureProps extends Markers {
  figure: Figure;
  /** The id of its `Mould`, where many models share one. */
  mould?: string | undefined;
  facesLeft?: boolean | undefined;
  /** The height of the deck that it stands on, in inches. */
  raised?: number;
  /** Tells it from others of its type. */
  number?: string | undefined;
}

/** A figure or a token on its base, centred on the origin. The figure swells with the board's `--swell`, and the base never does. */
export function Miniature(props: MiniatureProps): ReactNode {
  const { figure, mould, facesLeft, raised = 0, number, wounds = 0, stunned, frozen, hunkered, guarding } = props;
  const own = useId();
  const token = usePicture(figure.token);
  const { height, breadth } = figure;
  const nearness = raised ? 1.12 : 1;
  const markers = Math.min(wounds, MOST_MARKERS);
  const drops = Array.from({ length: markers }, (_, index) =>
    drop(-46 + Math.floor(index / 3) * -18, 22 - (index % 3) * 25),
  );
  const pose = stunned
    ? `translate(${height * 0.36}px, -14px) rotate(-78deg) scale(0.8)`
    : hunkered
      ? 'scale(1.04, 0.8)'
      : 'none';
  return (
    <>
      {!mould && !token && <Mould figure={figure} id={own} />}
      <g className="ls-footing">
        <circle cx={7 + raised * 5} cy={9 + raised * 7} r={RADIUS} fill="#00000066" />
        <Base figure={figure} />
      </g>
      <g className="ls-swell">
        {token ? (
          <Token figure={figure} url={token} stunned={stunned} frozen={frozen} />
        ) : (
          <>
            <g transform={`translate(0 -5) scale(${facesLeft ? -nearness : nearness} ${nearness})`}>
              <g className="ls-figure">
                <use className="ls-pose" href={`#${mould ?? own}`} style={{ transform: pose }} />
              </g>
            </g>
            {frozen && (
              <path
                className="ls-ice"
                d={ICE}
                transform={`scale(${breadth / 46} ${(stunned ? breadth : height) / 128})`}
              />
            )}
            {stunned && <path className="ls-stars" d={STARS} transform={`translate(0 ${-breadth - 28})`} />}
          </>
        )}
        {wounds > 0 && <path className="ls-wounds" d={drops.join('')} />}
        {(guarding || hunkered) && (
          <g className="ls-badge" transform="translate(50 -24)">
            <circle r="18" />
            <path d={guarding ? SIGHTS : SHIELD} />
          </g>
        )}
        {raised > 0 && <path className="ls-raised" d="M-17 46 0 30 17 46V56L0 41-17 56Z" />}
        {number && (
          <g className="ls-badge ls-number" transform="translate(50 16)">
            <circle r="19" />
            <text y="10.5">{number}</text>
          </g>
        )}
      </g>
    </>
  );
}

const ICE =
  'M-44 2-52-52-36-44-30-92-12-70 4-104 18-68 36-88 38-42 52-54 44 2Q0 14-44 2ZM-30-92-20 4M4-104 8 6M38-42 28 4';
const SHIELD = 'M-10-10H10Q11 7 0 13Q-11 7-10-10Z';
const SIGHTS = `M-2-14h4v8h-4ZM-2 6h4v8h-4ZM-14-2h8v4h-8ZM6-2h8v4H6Z${disc(CENTRE, 3)}`;
const STARS = [-28, 0, 28].map((x) => star(x, x ? 0 : -12)).join('');

function drop(x: number, y: number): string {
  return `M${x} ${y - 16}q11 14 11 19a11 11 0 0 1-22 0q0-5 11-19Z`;
}

function star(x: number, y: number): string {
  return outline(Array.from({ length: 10 }, (_, tip) => polar({ x, y }, (tip * Math.PI) / 5 + 0.94, tip % 2 ? 6 : 14)));
}
