import { type PlotOptions, plot } from '@observablehq/plot';
import { type ReactNode, useEffect, useRef, useState } from 'react';

/** Blue for below even and orange for above, which stay apart for most kinds of colour blindness. */
export const DIVERGING = ['#5b9bd5', '#f7f2e6', '#ef8a45'];

/** A plot as wide as its place. To a screen reader it is one picture, so say in `label` what it shows. */
export function Chart({ label, draw }: { label: string; draw(width: number): PlotOptions }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([seen]) => setWidth(Math.floor(seen?.contentRect.width ?? 0)));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width === 0) return;
    const picture = plot({ width, style: { font: '12px var(--body)', overflow: 'visible' }, ...draw(width) });
    for (const part of picture.querySelectorAll('g[aria-label]')) part.removeAttribute('aria-label');
    picture.setAttribute('aria-hidden', 'true');
    frame.current?.replaceChildren(picture);
  }, [draw, width]);
  return <div ref={frame} className="chart" role="img" aria-label={label} />;
}
