import type { ReactNode } from 'react';
import { isChampion } from '../../../games/final-stand/advice/index.ts';
import type { Match } from '../../../games/final-stand/model/index.ts';
import { boutName } from '../../../games/final-stand/narration/index.ts';
import { PLACES } from '../art/places.ts';
import { SheetCard } from '../sheets/SheetCard.tsx';

/** All that is known of someone on the ladder. */
export function Dossier({ match, number }: { match: Match; number: number }): ReactNode {
  const { opponent, backdrop, intro, purse } = match;
  const facts = [
    boutName(number),
    isChampion(match) && 'Champion',
    PLACES[backdrop].title,
    purse > 0 ? `A purse of ${purse} Standing` : 'No purse',
  ];
  return (
    <>
      <p>
        <strong>{facts.filter(Boolean).join(' · ')}</strong>
      </p>
      <p>{intro}</p>
      <SheetCard sheet={opponent} />
    </>
  );
}
