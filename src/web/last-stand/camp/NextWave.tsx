import type { ReactNode } from 'react';
import type { State } from '../../../games/last-stand/model/state.ts';
import { checkArmy } from '../../../games/last-stand/waves/limits.ts';
import { ArmyList } from '../units/ArmyList.tsx';

/** A glimpse of what is coming. */
export function NextWave({ view, children }: { view: State; children?: ReactNode }): ReactNode {
  const { army, limits, prices } = view;
  const check = army && checkArmy(army, limits, prices);
  return (
    <section className="panel stack ls-next">
      <div>
        <p className="field-label">Coming in wave {limits.wave}</p>
        <h3>{army?.name ?? 'The horde is mustering…'}</h3>
      </div>
      {army && <ArmyList army={army} prices={prices} />}
      <p className="ls-facts">
        A budget of {limits.budget} points, and at most {limits.maxUnitCost} for one unit. {check?.notes.join(' ')}
      </p>
      {children}
    </section>
  );
}
