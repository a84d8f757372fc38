import { flick, range, scatter, spelled, toward } from './ink.ts';

// Silhouettes for the backdrops. The picture runs from x = -800 to 800, and the ground is at y = 350.
export const GROUND = 350;

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0Z`;
}

/** The same thing at even steps across the whole picture. */
export function across(step: number, draw: (x: number, index: number) => string): string {
  return range(Math.ceil(1600 / step) + 1)
    .map((index) => draw(index * step - 800, index))
    .join('');
}

/** The same thing on both sides of the fighters. */
export function flanking(distances: number[], draw: (x: number) => string): string {
  return distances.map((x) => draw(-x) + draw(x)).join('');
}

/** A tiled roof with upturned eaves at `y`. */
export function roof(x: number, y: number, half: number): string {
  const rise = Math.min(46, half * 0.42);
  return `M${x - half} ${y - rise * 0.45}Q${x - half * 0.6} ${y - rise * 0.2} ${x - half * 0.45} ${y - rise}H${x + half * 0.45}Q${x + half * 0.6} ${y - rise * 0.2} ${x + half} ${y - rise * 0.45}Q${x + half * 0.92} ${y} ${x + half * 0.7} ${y}H${x - half * 0.7}Q${x - half * 0.92} ${y} ${x - half} ${y - rise * 0.45}Z`;
}

export function pagoda(x: number, half: number, floors: number): string {
  const storey = half * 0.62;
  const tiers = range(floors).map((floor) => {
    const [wide, y] = [half * (1 - floor * 0.12), GROUND - (floor + 1) * storey];
    return box(x - wide * 0.5, y, wide, storey) + roof(x, y + 2, wide);
  });
  return tiers.join('') + box(x - 2, GROUND - (floors + 1) * storey, 4, storey);
}

export function skyline(tallest: number, seed: number): string {
  return across(58, (x, index) => {
    const top = GROUND - tallest * (0.35 + 0.65 * scatter(index + seed));
    const crown = index % 4 === 1 ? roof(x + 27, top + 2, 42) : box(x + 12, top - 22 * scatter(index), 3, 24);
    return box(x, top, 54, GROUND - top) + crown;
  });
}

export function windows(x: number, y: number, columns: number, rows: number): string {
  return range(columns * rows)
    .filter((index) => scatter(index + x) > 0.35)
    .map((index) => box(x + (index % columns) * 30, y + Math.floor(index / columns) * 42, 15, 22))
    .join('');
}

export function peaks(tallest: number, seed: number): string {
  return across(150, (x, index) => {
    const top = GROUND - tallest * (0.45 + 0.55 * scatter(index + seed));
    return `M${x - 130} ${GROUND}C${x - 50} ${GROUND - 40} ${x - 60} ${top} ${x} ${top}S${x + 50} ${GROUND - 40} ${x + 140} ${GROUND}Z`;
  });
}

export function cloud(x: number, y: number, length: number): string {
  const bar = (left: number, top: number, run: number): string =>
    `M${left} ${top}h${run}a7 7 0 0 1 0 14h${-run}a7 7 0 0 1 0-14Z`;
  return bar(x, y, length) + bar(x + length * 0.35, y + 13, length * 0.9) + bar(x + length * 0.2, y - 13, length * 0.4);
}

const sag = (x: number): number => 96 - ((Math.abs(x) % 400) - 200) ** 2 / 900;
export const LANTERN_LINE = across(20, (x) => `M${x} ${sag(x)}L${x + 20} ${sag(x + 20)}v2L${x} ${sag(x) + 2}Z`);
export const LANTERNS = across(
  80,
  (x) => oval(x + 40, sag(x + 40) + 16, 13, 15) + box(x + 38, sag(x + 40) + 30, 4, 13),
);

export function stalk(x: number, width: number, seed: number): string {
  const tilt = (scatter(seed) - 0.5) * 9;
  const joints = range(6).map((index) => {
    const [left, y] = [x + tilt * index, GROUND - index * 64];
    const leaves = [20, 55, 150].map((angle) =>
      flick([left, y], toward([left, y], angle + 40 * scatter(seed + index), 56), 6, 8),
    );
    const leafy = index > 2 && scatter(seed * 7 + index) > 0.4;
    return `M${left} ${y}l${tilt} -61h${width}l${-tilt} 61Z${leafy ? leaves.join('') : ''}`;
  });
  return joints.join('');
}

export function junk(x: number, size: number): string {
  const at = (dx: number, dy: number): string => spelled([x + dx * size, GROUND - 26 + dy * size]);
  const sail = (dx: number, tall: number): string =>
    range(5)
      .map((batten) => {
        const [low, high] = [-22 - (batten * tall) / 5, -20 - ((batten + 1) * tall) / 5];
        return `M${at(dx - 14, low)}L${at(dx - 13, high)}L${at(dx + 44 - batten * 5, high - batten * 4 - 4)}L${at(dx + 48 - batten * 5, low - batten * 4)}Z`;
      })
      .join('');
  return `M${at(-84, -22)}Q${at(0, -6)} ${at(92, -30)}L${at(66, 4)}H${x - 56 * size}Z${sail(-46, 62)}${sail(16, 92)}`;
}

export function derrick(x: number): string {
  const reach = x < 0 ? 170 : -170;
  return `${box(x - 7, 110, 14, 240)}M${x} 190L${x + reach} 92v9L${x} 206ZM${x} 110L${x + reach} 92v3L${x} 114Z${box(x + reach - 1, 96, 2, 60)}${box(x + reach - 20, 156, 40, 30)}`;
}

export function cog(x: number, y: number, radius: number): string {
  const teeth = range(48).map((index) => toward([x, y], index * 7.5, index % 4 < 2 ? radius : radius * 0.84));
  return `M${teeth.map(spelled).join('L')}Z`;
}

export function railing(top: number, step: number): string {
  return (
    box(-800, top, 1600, 6) + box(-800, top + 20, 1600, 3) + across(step, (x) => box(x, top - 6, 7, GROUND - top + 6))
  );
}
