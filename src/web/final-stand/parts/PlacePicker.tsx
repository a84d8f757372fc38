import type { ReactNode } from 'react';
import { BACKDROPS } from '../../../games/final-stand/model/fight.ts';
import type { Backdrop } from '../../../games/final-stand/types.ts';
import { PLACES } from '../art/places.ts';
import { Scenery } from '../art/Scenery.tsx';
import { Tiles } from './inputs.tsx';

/** A place, chosen by its picture. */
export function PlacePicker(props: { value: Backdrop; onChange(backdrop: Backdrop): void }): ReactNode {
  const tiles = BACKDROPS.map((backdrop) => ({
    value: backdrop,
    label: PLACES[backdrop].title,
    picture: (
      <svg className="fs-pinup" viewBox="-480 0 960 420" aria-hidden="true">
        <Scenery backdrop={backdrop} />
      </svg>
    ),
  }));
  return <Tiles label="Place" width="max(4.5rem, 11.5%)" tiles={tiles} {...props} />;
}
