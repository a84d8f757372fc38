import { Document, isSeq, visit } from 'yaml';
import { z } from 'zod';
import { InputError, must } from '../../../engine/errors.ts';
import { BATTLE_MAP } from '../../../engine/text/file.ts';
import type { Reading } from '../../../engine/text/sheet.ts';
import { readWritten } from '../../../engine/text/written.ts';
import { BOARD_SIZE, INCH } from '../model/measure.ts';
import {
  LOOKS,
  type Look,
  MAX_CORNERS,
  MAX_PIECES,
  type Mat,
  matSchema,
  type Point,
  pieceSchema,
  type Terrain,
  type TerrainKind,
  terrainSchema,
  USUAL_LIE,
} from '../model/terrain.ts';
import { describeFlaw, findFlaw } from '../rules/geometry/flaws.ts';
import { deckFields, raise, writeDeck } from './decks.ts';

const inInches = z
  .number()
  .min(0)
  .max(BOARD_SIZE / INCH, `the table is ${BOARD_SIZE / INCH} inches across`);

/** A length that the mat's own schema holds in hundredths. */
function matInches({ minValue, maxValue }: z.ZodNumber): z.ZodNumber {
  return z
    .number()
    .min(must(minValue) / INCH)
    .max(must(maxValue) / INCH);
}

const matPlace = matInches(matSchema.shape.centre.shape.x);

/** A mat needs only its picture. */
const writtenMat = z
  .strictObject({
    picture: matSchema.shape.picture,
    width: matInches(matSchema.shape.width).optional(),
    centre: z.tuple([matPlace, matPlace]).optional(),
    painted: z.boolean().optional(),
  })
  .transform(
    ({ picture, width, centre, painted }): Mat => ({
      picture,
      width: width ? Math.round(width * INCH) : USUAL_LIE.width,
      centre: centre ? pointOf(centre) : USUAL_LIE.centre,
      ...(painted && { painted }),
    }),
  );

function pointOf([x, y]: [number, number]): Point {
  return { x: Math.round(x * INCH), y: Math.round(y * INCH) };
}

function pairOf({ x, y }: Point): [number, number] {
  return [x / INCH, y / INCH];
}

/** In a file a corner is `[x, y]` in inches from the top left, and a piece needs only its look or its kinds. */
const fileSchema = z.strictObject({
  game: z.literal('last-stand', 'a table of terrain belongs to last-stand').optional(),
  name: terrainSchema.shape.name.default('A table'),
  theme: terrainSchema.shape.theme.default('village'),
  mat: writtenMat.optional(),
  pieces: z
    .array(
      z.strictObject({
        look: pieceSchema.shape.look.optional(),
        kinds: pieceSchema.shape.kinds.optional(),
        corners: z
          .array(z.tuple([inInches, inInches]))
          .min(3)
          .max(MAX_CORNERS),
        ...deckFields,
      }),
    )
    .max(MAX_PIECES),
});

const USUAL_LOOK: Record<TerrainKind, Look> = {
  solid: 'wall',
  cover: 'ruin',
  difficult: 'marsh',
  dangerous: 'fire',
  hill: 'hill',
  deck: 'roof',
};

/** A table from YAML or JSON. One with a flaw is still read, with a warning, so that it can be mended. */
export function readTerrain(text: string): Reading<Terrain> {
  if (text.includes('"pixels_per_grid"')) throw new InputError(BATTLE_MAP);
  const file = readWritten(fileSchema, text);
  const { name, theme, mat, pieces } = file.value;
  const terrain: Terrain = {
    name,
    theme,
    ...(mat && { mat }),
    pieces: pieces.map(({ look: given, kinds, corners, ...deck }, index) => {
      const kind = (kinds ? kinds.includes('deck') : deck.ways) ? 'deck' : kinds?.[0];
      const look = given ?? (kind && USUAL_LOOK[kind]);
      if (!look)
        throw new InputError(
          'a piece needs a look, such as woods, or its kinds, such as cover',
          file.placeOf(['pieces', index]),
        );
      const piece = {
        look,
        kinds: kinds ?? [...LOOKS[look]],
        corners: corners.map(pointOf),
      };
      return raise(piece, deck, (...path) => file.placeOf(['pieces', index, ...path]));
    }),
  };
  const flaw = findFlaw(terrain);
  return { value: terrain, warnings: flaw ? [`This table cannot be played on as it is: ${describeFlaw(flaw)}.`] : [] };
}

export function writeTerrain({ name, theme, mat, pieces }: Terrain): string {
  const file = new Document({
    game: 'last-stand',
    name,
    theme,
    mat: mat && { ...mat, width: mat.width / INCH, centre: pairOf(mat.centre) },
    pieces: pieces.map((piece) => ({
      look: piece.look,
      kinds: [...piece.kinds],
      corners: piece.corners.map(pairOf),
      ...writeDeck(piece),
    })),
  });
  visit(file, {
    Pair(_, { key, value }) {
      if (isSeq(value) && String(key) !== 'pieces') value.flow = true;
    },
  });
  return file.toString({ lineWidth: 0, flowCollectionPadding: false });
}
