import type { ReactNode } from 'react';
import type { Player } from '../../../games/last-stand/model/state.ts';
import { UnitCard } from '../units/UnitCard.tsx';
import { HERO_FILE } from './files.ts';
import { Keep } from './Keep.tsx';

/** The party as a campaign leaves it, to be kept for another. */
export function Veterans({ players }: { players: readonly Player[] }): ReactNode {
  return players.map(({ seat, heroes, points }, tint) => (
    <div key={seat} className="panel ls-member">
      <div className="stack">
        {heroes.map((hero) => (
          <UnitCard key={hero.id} unit={hero} side="heroes" tint={tint} />
        ))}
      </div>
      <Keep file={HERO_FILE} value={{ heroes, points }} />
    </div>
  ));
}
