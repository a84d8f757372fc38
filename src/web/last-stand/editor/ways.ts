// Edits that keep a deck’s ways up on the sides where they belong.

import { doorstepsOf, freeDoorsteps } from '../../../games/last-stand/advice/index.ts';
import {
  GROUND_KINDS,
  MAX_WAYS,
  type Piece,
  type Point,
  type TerrainKind,
} from '../../../games/last-stand/model/index.ts';
import { span } from '../art/shapes.ts';

const USUAL_HEIGHT = 3;

/** A piece that becomes a deck gains a height and a way up, and one that ceases to be loses them. */
export function withKinds(piece: Piece, kinds: readonly TerrainKind[]): Piece {
  const { height, ways, ...flat } = piece;
  const grounded = kinds.some((kind) => GROUND_KINDS.includes(kind));
  if (!kinds.includes('deck') || (height && grounded))
    return { ...flat, kinds: kinds.filter((kind) => kind !== 'deck') };
  const deck = {
    ...piece,
    kinds: kinds.filter((kind) => !GROUND_KINDS.includes(kind)),
    height: height ?? USUAL_HEIGHT,
  };
  return ways ? deck : withWay(deck);
}

export function whyNotAddWay(deck: Piece): string | null {
  if ((deck.ways?.length ?? 0) >= MAX_WAYS) return `A deck has ${MAX_WAYS} ways up at most.`;
  return freeDoorsteps(deck).length === 0 ? 'No free side is wide enough for a way up.' : null;
}

/** With steps on this side, or else on the free one that is nearest to the viewer. */
export function withWay(
  deck: Piece,
  side = freeDoorsteps(deck).sort((a, b) => b.middle.y - a.middle.y)[0]?.side,
): Piece {
  const { ways = [] } = deck;
  return { ...deck, ways: side === undefined ? ways : [...ways, { look: 'steps', side }] };
}

export function withoutWay(deck: Piece, side: number): Piece {
  return { ...deck, ways: deck.ways?.filter((way) => way.side !== side) ?? [] };
}

/** The way on this side goes to whichever side is nearest to a spot, and can take it. */
export function withWayNear(deck: Piece, side: number, at: Point): Piece {
  const [nearest] = freeDoorsteps(withoutWay(deck, side)).sort((a, b) => span(a.middle, at) - span(b.middle, at));
  return renumbered(deck, (old) => (old === side ? (nearest?.side ?? side) : old));
}

/** With a new corner in the middle of a side. */
export function withCorner(piece: Piece, side: number, at: Point): Piece {
  const corners = piece.corners.toSpliced(side + 1, 0, at);
  return renumbered({ ...piece, corners }, (old) => (old > side ? old + 1 : old));
}

/** The two sides that met at the corner become one, which keeps one way up. */
export function withoutCorner(piece: Piece, corner: number): Piece {
  const corners = piece.corners.toSpliced(corner, 1);
  return renumbered({ ...piece, corners }, (old) => (old < corner ? old : (old || corners.length) - 1));
}

function renumbered(piece: Piece, sideFor: (side: number) => number): Piece {
  if (!piece.ways) return piece;
  const ways = piece.ways.map((way) => ({ ...way, side: sideFor(way.side) }));
  return { ...piece, ways: ways.filter((way) => way === ways.find(({ side }) => side === way.side)) };
}

/** The sides that the way on this side could have, each with its name. */
export function sidesFor(deck: Piece, own: number): { value: number; label: string }[] {
  const free = freeDoorsteps(deck).map(({ side }) => side);
  return doorstepsOf(deck)
    .filter(({ side }) => side === own || free.includes(side))
    .map(({ side, facing }) => ({ value: side, label: `${side + 1}: ${facing}` }));
}
