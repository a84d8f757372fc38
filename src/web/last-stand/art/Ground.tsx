import { memo, type ReactNode, useId } from 'react';
import { Random } from '../../../engine/random.ts';
import type { Look, Mat, Piece, Point, Terrain, TerrainKind, Theme } from '../../../games/last-stand/model/index.ts';
import { BOARD_SIZE } from '../../../games/last-stand/model/index.ts';
import { usePicture } from '../../pictures/usePicture.ts';
import { type Coat, crack, fill, type Painter, stroke, tuft } from './brush.ts';
import { crag, rampart, roof } from './decks.ts';
import { brinkAndWays, markSpot, underside, waysUp } from './elevation.ts';
import { crops, hedge, hill, woods } from './greenery.ts';
import { fire, ice, marsh, snowdrift, water } from './hazards.ts';
import { PALETTES } from './palettes.ts';
import { disc, middle, outline, shifted } from './shapes.ts';
import { building, rocks, rubble, ruin, wall } from './stonework.ts';
import './ground.css';

const PAINTERS: Record<Look, Painter> = {
  wall,
  building,
  rocks,
  ruin,
  rubble,
  woods,
  hedge,
  crops,
  hill,
  marsh,
  snowdrift,
  water,
  ice,
  fire,
  roof,
  rampart,
  crag,
};

const WEAVE = 420;
/** The width of the table's wooden rim. */
export const RIM = 70;
export const WHOLE_BOARD = `${-RIM} ${-RIM} ${BOARD_SIZE + 2 * RIM} ${BOARD_SIZE + 2 * RIM}`;

/** The table with nobody on it, in the game's own coordinates. It uses no filters, so it is cheap to repaint. */
export const Ground = memo(function Ground({ terrain }: { terrain: Terrain }): ReactNode {
  const { theme, mat, pieces } = terrain;
  const url = usePicture(mat?.picture);
  const Art = url && !mat?.painted ? PieceOutline : PieceArt;
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      <Landscape theme={theme} />
      {mat && url && <MatPicture mat={mat} url={url} />}
      {[...pieces.entries()].map(([place, piece]) => (
        <Art key={place} piece={piece} theme={theme} />
      ))}
      <Rim />
    </g>
  );
});

/** Painted from its first corner and seeded by its look, so a piece keeps its trees while it is dragged. */
export const PieceArt = memo(function PieceArt({ piece, theme }: { piece: Piece; theme: Theme }): ReactNode {
  const clip = useId();
  const [origin = { x: 0, y: 0 }] = piece.corners;
  const polygon = piece.corners.map((corner) => shifted(corner, -origin.x, -origin.y));
  const local = { ...piece, corners: polygon };
  const palette = PALETTES[theme];
  const top = PAINTERS[piece.look](polygon, palette, new Random(outline(polygon.slice(0, 2))));
  const coats = piece.height ? [...underside(local, palette), ...top, ...brinkAndWays(local, palette)] : top;
  return (
    <g transform={`translate(${origin.x} ${origin.y})`}>
      <clipPath id={clip}>
        <path d={outline(polygon)} />
      </clipPath>
      <Coats coats={coats} clip={clip} />
      <HeightMark piece={local} />
    </g>
  );
});

/** The box is so tall that the width alone sets the picture's scale. What hangs over the table's edge is cut off. */
function MatPicture({ mat: { width, centre }, url }: { mat: Mat; url: string }): ReactNode {
  const height = width * 100;
  return (
    <svg width={BOARD_SIZE} height={BOARD_SIZE} aria-hidden="true">
      <image
        className="ls-mat"
        href={url}
        x={centre.x - width / 2}
        y={centre.y - height / 2}
        width={width}
        height={height}
      />
    </svg>
  );
}

/** Of a piece's kinds, the first of these sets its line. */
const BY_MOMENT: readonly TerrainKind[] = ['solid', 'deck', 'dangerous', 'cover', 'difficult', 'hill'];

/** A piece over a mat that shows it already: its true edge, what it counts as, and its ways up. */
export const PieceOutline = memo(function PieceOutline({ piece, theme }: { piece: Piece; theme: Theme }): ReactNode {
  const { corners, kinds } = piece;
  const edge = outline(corners);
  const { x, y } = middle(corners);
  const words = kinds.filter((kind) => kind !== 'deck' && kind !== 'hill');
  return (
    <g className="ls-outline" data-counts={BY_MOMENT.find((kind) => kinds.includes(kind))}>
      <path className="ls-casing" d={edge} />
      <path className="ls-edge" d={edge} />
      <Coats coats={waysUp(piece, PALETTES[theme])} />
      {words.map((kind, line) => (
        <text key={kind} x={x} y={y} dy={`${line - words.length / 2 + 0.8}em`}>
          {kind}
        </text>
      ))}
      <HeightMark piece={piece} />
    </g>
  );
});

/** As a map gives a summit. A hill’s is the smaller, since it stops nobody. */
function HeightMark({ piece }: { piece: Piece }): ReactNode {
  const height = piece.height ?? (piece.kinds.includes('hill') ? 1 : 0);
  if (height === 0) return null;
  const at = markSpot(piece);
  return (
    <g transform={`translate(${Math.round(at.x)} ${Math.round(at.y)}) scale(${height > 1 ? 1 : 0.8})`} fill="#fffbe8">
      <g className="ls-height">
        <rect x="-98" y="-62" width="196" height="124" rx="40" fill="#17130d" fillOpacity={height > 1 ? 0.78 : 0.55} />
        <path d="M-82 30l27-56l27 56z" />
        <text x="-20" y="39" fontSize="110" fontWeight="700">
          {height}″
        </text>
      </g>
    </g>
  );
}

function Coats({ coats, clip }: { coats: Coat[]; clip?: string }): ReactNode {
  return [...coats.entries()].map(([layer, coat]) => (
    <path
      key={layer}
      d={coat.d}
      fill={coat.fill ?? 'none'}
      stroke={coat.stroke}
      strokeWidth={coat.width}
      strokeLinecap={coat.square ? 'butt' : undefined}
      clipPath={coat.clipped ? `url(#${clip})` : undefined}
    />
  ));
}

const Landscape = memo(function Landscape({ theme }: { theme: Theme }): ReactNode {
  const id = useId();
  const { ground, patches, growth, flecks, track } = PALETTES[theme];
  const random = new Random(theme);
  const spots = (count: number, side = BOARD_SIZE): Point[] =>
    Array.from({ length: count }, () => ({ x: random.between(0, side), y: random.between(0, side) }));
  const specks = (from: Point[], size: number): string[] => from.map((spot) => disc(spot, random.between(2, size)));
  const clumps = (count: number, each: number, spread: number): Point[] =>
    spots(count, BOARD_SIZE - spread).flatMap((at) => spots(each, spread).map(({ x, y }) => shifted(at, x, y)));
  const way = 'M0 3050C900 3250 1500 2500 2350 2450S3800 2100 4800 1500M2350 2450C2250 1600 1750 900 1950 0';
  const growing = clumps(growth.kind === 'tufts' ? 170 : 70, 5, 230).map((root) =>
    growth.kind === 'tufts' ? tuft(root, 34, random) : crack(root, 120, random),
  );
  return (
    <>
      <defs>
        {patches.map((colour, tone) => (
          <radialGradient key={colour} id={`${id}${tone}`}>
            <stop stopColor={colour} stopOpacity="0.6" />
            <stop offset="1" stopColor={colour} stopOpacity="0" />
          </radialGradient>
        ))}
        <pattern id={id} width={WEAVE} height={WEAVE} patternUnits="userSpaceOnUse" patternTransform="rotate(23)">
          <Coats
            coats={[
              fill('#0000001a', ...specks(spots(330, WEAVE), 5)),
              fill('#ffffff14', ...specks(spots(330, WEAVE), 5)),
            ]}
          />
        </pattern>
      </defs>
      <svg width={BOARD_SIZE} height={BOARD_SIZE} aria-hidden="true">
        <rect width={BOARD_SIZE} height={BOARD_SIZE} fill={ground} />
        {[...spots(66).entries()].map(([place, { x, y }]) => (
          <ellipse
            key={place}
            cx={x}
            cy={y}
            rx={random.between(250, 900)}
            ry={random.between(200, 650)}
            fill={`url(#${id}${place % patches.length})`}
          />
        ))}
        {track && <Coats coats={[230, 190, 155, 120, 70].map((width) => stroke(`${track}30`, width, way))} />}
        <rect width={BOARD_SIZE} height={BOARD_SIZE} fill={`url(#${id})`} />
        <Coats
          coats={[
            stroke(`${growth.colour}99`, 5, ...growing),
            ...flecks.map((colour) => fill(`${colour}aa`, ...specks(clumps(26, 7, 200), 7))),
          ]}
        />
      </svg>
    </>
  );
});

/** Wood, with a brass stud every six inches. */
function Rim(): ReactNode {
  const frame = (out: number): string => `M${-out} ${-out}H${BOARD_SIZE + out}V${BOARD_SIZE + out}H${-out}Z`;
  const studs = Array.from({ length: 9 }, (_, index) => index * 600).flatMap((along) =>
    [-RIM / 2, BOARD_SIZE + RIM / 2].flatMap((edge) => [
      disc({ x: along, y: edge }, 9),
      disc({ x: edge, y: along }, 9),
    ]),
  );
  return (
    <Coats
      coats={[
        stroke('#00000024', 44, frame(0)),
        stroke('#4d331f', RIM, frame(RIM / 2)),
        stroke('#6f4b2c', 22, frame(RIM * 0.62)),
        stroke('#24160c', 7, frame(3), frame(RIM - 4)),
        fill('#d6b263', ...studs),
      ]}
    />
  );
}
