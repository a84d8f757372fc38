export const MB = 1_000_000;

export const MAX_PICTURE_BYTES = 2 * MB;
export const MAX_PICTURE_SIDE = 4096;

/** A smaller picture counts as this much against the limits below, which so bound the number of pictures too. */
export const LEAST_WEIGHT = 50_000;

/** For a game, and for one item of the shelf, so that any item can be brought to a table. */
export const MAX_GAME_WEIGHT = 24 * MB;
/** Of that, for each guest who is not the GM. */
export const MAX_GUEST_WEIGHT = 2 * MB;
export const MAX_SHELF_WEIGHT = 500 * MB;

/** What a game's pictures can add to its record or to a file: a third more for base64, and their names. */
export const MAX_CARRIED_BYTES = 32 * 1024 * 1024;
