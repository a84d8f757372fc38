import { distance, inches, RADIUS } from '../../model/measure.ts';
import { type Mouth, mouthsOf } from '../../model/mouths.ts';
import { GROUND_KINDS, MAX_DECKS, type Piece, type Point, WAY_WIDTH } from '../../model/terrain.ts';
import { offset } from './compass.ts';
import type { Flaw } from './flaws.ts';
import { fits, type Ground } from './ground.ts';
import { contains, middleOf, overlapsBase, type Shape, shapeOf, touches } from './shapes.ts';

/** The first thing wrong with a table's decks, short of one that no walker can get to. */
export function deckFlaw(pieces: readonly Piece[], ground: Ground): Flaw | null {
  const stray = pieces.find(({ kinds, height, ways }) => !kinds.includes('deck') && (height || ways?.length));
  if (stray) return { at: middleOf(shapeOf(stray)), why: `the ${stray.look} has a height or a way up, but is no deck` };
  for (const [index, deck] of ground.deck.entries()) {
    const why =
      index >= MAX_DECKS
        ? `is a deck too many: a table holds ${MAX_DECKS}`
        : (whyNoDeck(deck.piece) ?? whyTooClose(deck, ground.deck.slice(0, index)));
    if (why) return { at: middleOf(deck), why: `the ${deck.piece.look} ${why}` };
    for (const mouth of mouthsOf(deck.piece)) {
      const shut = whyShut(ground, mouth);
      if (shut) return { at: mouth.middle, why: `the way up the ${deck.piece.look} ${shut}` };
    }
  }
  return null;
}

function whyNoDeck({ kinds, corners, height, ways = [] }: Piece): string | null {
  const clash = kinds.find((kind) => GROUND_KINDS.includes(kind));
  if (clash) return `is a deck, so it cannot be ${clash === 'hill' ? 'a hill' : clash} too`;
  if (!height) return 'needs a height';
  if (ways.length === 0) return 'needs a way up';
  if (new Set(ways.map(({ side }) => side)).size < ways.length) return 'has two ways up on one side';
  for (const { side } of ways) {
    const [a, b] = [corners[side], corners[(side + 1) % corners.length]];
    if (!a || !b) return 'has a way up on a side that it lacks';
    if (distance(a, b) < WAY_WIDTH) return `has a way up on a side shorter than ${inches(WAY_WIDTH)}`;
  }
  return null;
}

function whyTooClose(deck: Shape, others: readonly Shape[]): string | null {
  const other = others.find(
    (shape) =>
      deck.sides.some(([a, b]) => touches(shape, a, b)) || shape.sides.some(([corner]) => contains(deck, corner)),
  );
  return other ? `touches the ${other.piece.look}, and decks must stand apart` : null;
}

/** Half a move might not be enough for the climb, so a way keeps clear of difficult ground. */
function whyShut(ground: Ground, { middle, outward }: Mouth): string | null {
  const landings: Point[] = [RADIUS, 0, -RADIUS].map((far) => offset(middle, outward, far));
  if (!landings.every((spot) => fits(ground, spot))) return 'has no room for a base at its foot or its top';
  return ground.difficult.some((shape) => overlapsBase(shape, middle)) ? 'lies in difficult ground' : null;
}
