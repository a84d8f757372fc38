import { z } from 'zod';
import { pictureSchema } from '../../../engine/picture.ts';
import { BOARD_SIZE, INCH, MIDDLE } from './measure.ts';

export const MAX_PIECES = 60;
export const MAX_CORNERS = 32;

const coordinate = z.int().min(0).max(BOARD_SIZE);

/** In hundredths of an inch, from the table's top left corner. */
export const pointSchema = z.object({ x: coordinate, y: coordinate });
export type Point = z.infer<typeof pointSchema>;

export const EDGES = ['top', 'right', 'bottom', 'left'] as const;
export type Edge = (typeof EDGES)[number];

export const TERRAIN_KINDS = ['solid', 'cover', 'difficult', 'dangerous', 'hill', 'deck'] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];
/** A deck is none of these as well. */
export const GROUND_KINDS: readonly TerrainKind[] = ['solid', 'hill', 'difficult'];

/** What a piece can be drawn as and called, with the kinds that it usually has. The rules only read the kinds. */
export const LOOKS = {
  wall: ['solid'],
  building: ['solid'],
  rocks: ['solid'],
  ruin: ['cover'],
  hedge: ['cover'],
  crops: ['cover'],
  woods: ['cover', 'difficult'],
  rubble: ['cover', 'difficult'],
  marsh: ['difficult'],
  snowdrift: ['difficult'],
  water: ['difficult', 'dangerous'],
  ice: ['dangerous'],
  fire: ['dangerous'],
  hill: ['hill'],
  roof: ['deck'],
  rampart: ['deck'],
  crag: ['deck'],
} as const satisfies Record<string, readonly TerrainKind[]>;
export type Look = keyof typeof LOOKS;
export const LOOK_NAMES = Object.keys(LOOKS) as Look[];

/** In inches. Anything lower is a hill, and a Slow unit could not climb anything much higher in one move. */
export const MIN_HEIGHT = 2;
export const MAX_HEIGHT = 6;
export const MAX_DECKS = 12;
export const MAX_WAYS = 4;
export const WAY_WIDTH = 1.5 * INCH;

export const WAY_LOOKS = ['steps', 'ramp', 'ladder'] as const;
export type WayLook = (typeof WAY_LOOKS)[number];

/** A way up a deck. It opens in the middle of the side that runs from the corner numbered `side`, from 0, to the next. */
const waySchema = z.object({
  look: z.enum(WAY_LOOKS),
  side: z
    .int()
    .min(0)
    .max(MAX_CORNERS - 1),
});
export type Way = z.infer<typeof waySchema>;

/** A polygon whose sides do not cross, wound either way. Pieces may overlap; later ones are drawn on top. */
export const pieceSchema = z.object({
  look: z.enum(LOOK_NAMES),
  kinds: z.array(z.enum(TERRAIN_KINDS)).min(1).max(TERRAIN_KINDS.length),
  corners: z.array(pointSchema).min(3).max(MAX_CORNERS),
  /** A deck has these two, and no other piece does. Its height is in whole inches. */
  height: z.int().min(MIN_HEIGHT).max(MAX_HEIGHT).optional(),
  ways: z.array(waySchema).max(MAX_WAYS).optional(),
});
export type Piece = z.infer<typeof pieceSchema>;

export const THEMES = ['village', 'ruins', 'fen', 'volcano', 'tundra', 'forest'] as const;
export type Theme = (typeof THEMES)[number];

/** In inches. A picture may be far larger than the table, of which a part is then shown. */
export const MAT_WIDTHS = { least: 6, most: 240 };
const MAT_REACH = (MAT_WIDTHS.most * INCH) / 2;
const matCoordinate = z
  .int()
  .min(-MAT_REACH)
  .max(BOARD_SIZE + MAT_REACH);

/** A picture that lies under the pieces. No rule reads it. */
export const matSchema = z.object({
  picture: pictureSchema,
  /** Its height follows from its shape. */
  width: z
    .int()
    .min(MAT_WIDTHS.least * INCH)
    .max(MAT_WIDTHS.most * INCH),
  centre: z.object({ x: matCoordinate, y: matCoordinate }),
  /** The pieces are painted on it, for a picture of bare ground. Otherwise they are only outlined. */
  painted: z.literal(true).optional(),
});
export type Mat = z.infer<typeof matSchema>;

/** As wide as the table, and in the middle of it. */
export const USUAL_LIE = { width: BOARD_SIZE, centre: MIDDLE };

/** The ground that a game is played on. Geometry is cached for each of these, so edit one by making a new object, never in place. */
export const terrainSchema = z.object({
  name: z.string().trim().min(1).max(60),
  /** The landscape that is drawn wherever no mat lies. */
  theme: z.enum(THEMES),
  pieces: z.array(pieceSchema).max(MAX_PIECES),
  mat: matSchema.optional(),
});
export type Terrain = z.infer<typeof terrainSchema>;
