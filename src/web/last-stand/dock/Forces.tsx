import type { ReactNode } from 'react';
import { gap, inches } from '../../../games/last-stand/geometry/measure.ts';
import type { State } from '../../../games/last-stand/model/state.ts';
import type { Unit } from '../../../games/last-stand/model/unit.ts';
import { Button } from '../../kit/Button.tsx';
import { tintOf } from '../play/tints.ts';
import type { Planner } from '../play/usePlanner.ts';
import { ArmyList } from '../units/ArmyList.tsx';
import { conditionsOf, Portrait } from '../units/UnitCard.tsx';

/** Everyone on the table, as a way to point at them without a pointer. */
export function Forces({ view, planner }: { view: State; planner: Planner }): ReactNode {
  const { errand } = planner;
  const from = errand && errand.type !== 'place' ? errand.unit : undefined;
  const away = (unit: Unit): number => (from ? gap(from.at, unit.at) : 0);
  const others = view.units.filter((unit) => unit !== from).sort((a, b) => away(a) - away(b));
  return (
    <>
      {view.army && (
        <section className="ls-section">
          <h3>{view.army.name}</h3>
          <ArmyList army={view.army} />
        </section>
      )}
      {others.length > 0 && (
        <details className="ls-fold">
          <summary>Everyone on the table</summary>
          <div className="ls-picks">
            {others.map((unit) => (
              <Button key={unit.id} look="bare" className="ls-pick ls-small" onClick={() => planner.inspect(unit)}>
                <Portrait unit={unit} side={unit.side} tint={tintOf(view, unit)} />
                <span>
                  <strong>{unit.name}</strong>
                  <small>
                    {[from && `${inches(away(unit))} away`, ...conditionsOf(unit)].filter(Boolean).join(', ')}
                  </small>
                </span>
              </Button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
