import { INCH, TABLE } from '../../../games/last-stand/geometry/measure.ts';
import { LOOKS, type Look, type Piece, type Point } from '../../../games/last-stand/model/terrain.ts';
import { bearing, middle, mix, polar, shifted, sides, span } from '../art/shapes.ts';
import { onMat } from '../board/camera.ts';

/** The length and width, in inches, of the looks that start as oblongs. The rest start round. */
const OBLONGS: Partial<Record<Look, [number, number]>> = {
  wall: [6, 0.6],
  hedge: [7, 0.8],
  building: [6, 4],
  ruin: [5, 5],
  crops: [6, 5],
};
const ROUND = [2.8, 2.4, 2.9, 2.5, 3, 2.3, 2.7, 2.5];

export function newPiece(look: Look, at: Point): Piece {
  const [long, wide] = (OBLONGS[look] ?? []).map((size) => (size * INCH) / 2);
  const corners =
    long && wide
      ? [shifted(at, -long, -wide), shifted(at, long, -wide), shifted(at, long, wide), shifted(at, -long, wide)]
      : ROUND.map((radius, step) => polar(at, (step * Math.PI) / 4, radius * INCH));
  return moved({ look, kinds: [...LOOKS[look]], corners }, 0, 0);
}

/** It stops at the table's edge with its shape kept. */
export function moved(piece: Piece, dx: number, dy: number): Piece {
  const limited = (axis: 'x' | 'y', by: number): number => {
    const values = piece.corners.map((corner) => corner[axis]);
    return Math.max(-Math.min(...values), Math.min(TABLE - Math.max(...values), by));
  };
  return { ...piece, corners: piece.corners.map((at) => onMat(shifted(at, limited('x', dx), limited('y', dy)))) };
}

/** Turned clockwise and scaled about its middle. */
export function turned(piece: Piece, degrees: number, scale = 1): Piece {
  const centre = middle(piece.corners);
  const swing = (at: Point): Point =>
    polar(centre, bearing(centre, at) + (degrees * Math.PI) / 180, span(centre, at) * scale);
  return moved({ ...piece, corners: piece.corners.map(swing) }, 0, 0);
}

/** The handles half-way along each side, which become corners when they are dragged. */
export function midpoints(piece: Piece): Point[] {
  return sides(piece.corners).map(([a, b]) => mix(a, b, 0.5));
}
