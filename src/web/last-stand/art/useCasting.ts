import { type RefObject, useEffect, useState } from 'react';
import type { Figure } from './figures/figure.ts';

/** All that a figure of a man's size may cover, with its mount, wings and banner. */
const REACH = { x: -130, y: -250, width: 260, height: 280 };
const PIXELS = { width: 312, height: 336 };

type Box = typeof REACH;

/** A figure as one bitmap, and where that goes. */
interface Casting extends Box {
  href: string;
}

/** A bitmap of the figure that `mould` holds as `id`, once it has set. It is drawn at a fraction of the cost of its paths. */
export function useCasting(
  mould: RefObject<SVGDefsElement | null>,
  id: string,
  figure: Figure,
  wanted: boolean,
): Casting | undefined {
  const [casting, setCasting] = useState<Casting>();
  useEffect(() => {
    if (!wanted || casting || !mould.current) return;
    const { size } = figure;
    const box = { x: REACH.x * size, y: REACH.y * size, width: REACH.width * size, height: REACH.height * size };
    const drawing = new Image();
    drawing.onload = () => setCasting({ ...box, href: bitmapOf(drawing) });
    drawing.src = `data:image/svg+xml,${encodeURIComponent(standalone(mould.current, id, box))}`;
  }, [mould, id, figure, wanted, casting]);
  return wanted ? casting : undefined;
}

function standalone(mould: SVGDefsElement, id: string, { x, y, width, height }: Box): string {
  const frame = `viewBox="${x} ${y} ${width} ${height}" width="${PIXELS.width}" height="${PIXELS.height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${new XMLSerializer().serializeToString(mould)}<use href="#${id}"/></svg>`;
}

function bitmapOf(drawing: HTMLImageElement): string {
  const canvas = Object.assign(document.createElement('canvas'), PIXELS);
  canvas.getContext('2d')?.drawImage(drawing, 0, 0);
  return canvas.toDataURL();
}
