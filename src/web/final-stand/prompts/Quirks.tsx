import type { ReactNode } from 'react';
import { Button } from '../../kit/Button.tsx';
import { offersOf, useTable } from '../handle.ts';
import { useAsking } from './asking.ts';

/** The first two quirks or flourishes that still pay, each one click. Earn Chi has them all, with room to rewrite. */
export function Quirks(): ReactNode {
  const table = useTable();
  const { seat } = useAsking();
  const offers = offersOf(table, 'claim').find((offer) => offer.seat === seat)?.offers ?? [];
  const paying = offers.filter(({ left }) => left > 0).slice(0, 2);
  return (
    paying.length > 0 && (
      <div className="fs-columns fs-quirks">
        {paying.map(({ name, chi, left, suggestion }) => (
          <Button
            key={name}
            look="bare"
            className="fs-line"
            onClick={() => table.act(seat, { type: 'claim', name, words: suggestion })}
          >
            <span>
              {suggestion}
              <small>
                {name}, {left} left
              </small>
            </span>
            <b>+{chi} Chi</b>
          </Button>
        ))}
      </div>
    )
  );
}
