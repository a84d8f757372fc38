import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/text/words.ts';
import type { Army } from '../../../games/last-stand/model/army.ts';
import type { Prices } from '../../../games/last-stand/model/unit.ts';
import { costOf } from '../../../games/last-stand/rules/profile.ts';
import { behaviourOf } from '../../../games/last-stand/tactics/behaviour.ts';
import { Term } from '../../kit/Term.tsx';
import { UnitCard } from './UnitCard.tsx';

/** The types in a wave, and how each of them fights. */
export function ArmyList({ army, prices }: { army: Pick<Army, 'troops'>; prices?: Prices }): ReactNode {
  return [...army.troops.entries()].map(([tint, troop]) => (
    <UnitCard
      key={tint}
      unit={troop}
      side="horde"
      tint={tint}
      count={troop.count}
      cost={prices && costOf(troop, prices)}
      aside={
        <small className="muted">
          <Term rule={`behaviour-${behaviourOf(troop)}`}>{capitalised(behaviourOf(troop))}</Term>
        </small>
      }
    />
  ));
}
