import swords from 'icon:crossed-swords';
import { type ReactNode, useState } from 'react';
import { capitalised, listed } from '../../../engine/text/words.ts';
import { BEHAVIOURS, behaviourOf } from '../../../games/last-stand/advice/index.ts';
import {
  allowance,
  attacksOf,
  hasActed,
  hasExtraAction,
  moraleTest,
  soughtRange,
  whyNotAttack,
  whyNotOrder,
  whyNotPlunge,
  whyNotWait,
} from '../../../games/last-stand/companion/index.ts';
import { EDGES, has, heroesOf, sideOf, type Unit } from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Drafts } from '../../kit/drafts.tsx';
import { Term } from '../../kit/Term.tsx';
import { roundOf } from '../play/describe.ts';
import { tintOf, UnitCard } from '../units/UnitCard.tsx';
import { Duties } from './Duties.tsx';
import { Leading, Marking, type PhaseProps, Resolver } from './dialogs.tsx';
import { measured } from './lengths.tsx';
import { Plunging } from './Plunging.tsx';

const DIALOGS = { attack: Resolver, orders: Leading, markers: Marking, heights: Plunging };
type DialogName = keyof typeof DIALOGS;

/** A wave in play: who has acted, what each enemy does, and everyone's markers. */
export function Checklist(phase: PhaseProps): ReactNode {
  const { view } = phase.table;
  const { fallen } = view;
  const [open, setOpen] = useState<{ dialog: DialogName; id: string } | null>(null);
  const opened = view.units.find(({ id }) => id === open?.id);
  const Opened = open && DIALOGS[open.dialog];
  const [heroes, horde] = [sideOf(view, 'heroes'), sideOf(view, 'horde')];
  const rows = (units: Unit[]): ReactNode => (
    <div className="ls-picks ls-entries">
      {units.map((unit) => (
        <Row key={unit.id} {...phase} unit={unit} onOpen={(dialog) => setOpen({ dialog, id: unit.id })} />
      ))}
    </div>
  );

  return (
    <>
      <Duties {...phase} />
      <Edges {...phase} />
      <h2>The heroes</h2>
      {rows(heroes)}
      <div>
        <h2>{view.army?.name}</h2>
        <p className="ls-facts">Enemies act in order from the top edge of the table to the bottom.</p>
      </div>
      {rows(horde)}
      <RoundEnd {...phase} />
      {fallen.length > 0 && (
        <details className="ls-fold">
          <summary>The fallen ({fallen.length})</summary>
          <div className="row">
            {fallen.map(({ id, name }) => (
              <Button key={id} small onClick={() => phase.take({ type: 'bring-back', unit: id })}>
                Bring back {name}
              </Button>
            ))}
          </div>
        </details>
      )}
      {opened && Opened && (
        // What was measured holds only for this round.
        <Drafts name={`${roundOf(view)} ${opened.id}`}>
          <Opened {...phase} unit={opened} onClose={() => setOpen(null)} />
        </Drafts>
      )}
    </>
  );
}

function Row({
  table: { view },
  take,
  unit,
  onOpen,
}: PhaseProps & { unit: Unit; onOpen(dialog: DialogName): void }): ReactNode {
  const move = (gait: 'advance' | 'rush'): string => measured(allowance(view, unit, gait));
  const range = soughtRange(unit) > 0 ? `, range ${measured(soughtRange(unit))}` : '';
  const extra = hasExtraAction(view, unit);
  const done = hasActed(view, unit);
  const barred = attacksOf(unit).map((kind) => whyNotAttack(view, unit, kind));
  const alone = view.units.every(({ side }) => side === unit.side);
  const orders = unit.stunned
    ? 'It spends its activation getting up.'
    : unit.side === 'horde' && BEHAVIOURS[behaviourOf(unit)];
  const ward = unit.raider && view.units.find((other) => other.ward);
  return (
    <fieldset className="panel ls-entry" aria-label={unit.name} data-acted={done}>
      <UnitCard
        unit={unit}
        side={unit.side}
        tint={tintOf(view, unit)}
        aside={
          <label className="ls-acted">
            <input
              type="checkbox"
              data-next
              checked={done}
              onChange={() => take({ type: 'tick', unit: unit.id, acted: !done })}
            />
            Acted
          </label>
        }
      />
      {!done && (
        <p className="ls-facts">
          {ward && <strong>It goes for {ward.name}, and for no hero. </strong>}
          {extra && <strong>It takes an extra action now. </strong>}
          {unit.frozen ? 'Cannot move' : `Advance ${move('advance')}, Rush or Charge ${move('rush')}`}
          {range}. {orders}
        </p>
      )}
      <div className="row">
        {has(unit, 'Leader') && (
          <Button small whyNot={whyNotOrder(view, unit)} onClick={() => onOpen('orders')}>
            Give orders
          </Button>
        )}
        <Button
          small
          icon={swords}
          whyNot={alone ? 'No enemy is left.' : barred.every(Boolean) && barred[0]}
          onClick={() => onOpen('attack')}
        >
          Attack
        </Button>
        {unit.side === 'heroes' &&
          (['hunker', 'guard'] as const).map((type) => (
            <Button
              key={type}
              small
              whyNot={whyNotWait(view, unit, type)}
              onClick={() => take({ type, unit: unit.id })}
            >
              {capitalised(type)}
            </Button>
          ))}
        <Button small onClick={() => onOpen('markers')}>
          Markers
        </Button>
        <Button small whyNot={whyNotPlunge(unit, 'fall')} onClick={() => onOpen('heights')}>
          Heights
        </Button>
      </div>
    </fieldset>
  );
}

function RoundEnd({ table: { view }, take }: PhaseProps): ReactNode {
  const horde = sideOf(view, 'horde');
  const lost = heroesOf(view).length === 0;
  if (lost || horde.length === 0) {
    return (
      <Button look="primary" data-next onClick={() => take({ type: 'end-wave' })}>
        {lost ? 'All heroes are down: end the campaign' : 'The wave is beaten: go on'}
      </Button>
    );
  }
  const idle = view.units.filter((unit) => !hasActed(view, unit)).map(({ name }) => name);
  const due = moraleTest(view);
  const tester = due?.tester;
  return (
    <>
      {due && (
        <p className="tip" role="status">
          <span>
            <Term rule="Morale" /> is due at the end of this round.{' '}
            {tester ? `${tester.name} tests on ${tester.quality}+.` : 'All are stunned, so the horde will break.'}
          </span>
        </p>
      )}
      {idle.length > 0 && <p className="ls-facts">Still to act: {listed(idle)}.</p>}
      <Button look="primary" onClick={() => take({ type: 'end-round' })}>
        {due ? 'End the round and test morale' : 'End the round'}
      </Button>
    </>
  );
}

/** Where each group of the horde is to be set up. */
function Edges({ table: { view }, take }: PhaseProps): ReactNode {
  const { groups, fallen } = view;
  const bosses = [...view.units, ...fallen].filter(({ boss }) => boss).map(({ id }) => id);
  const entering = [{ edge: view.siege?.assault?.boss?.edge, units: bosses }, ...groups];
  const namesOf = (ids: string[]): string =>
    listed(ids.flatMap((id) => [...view.units, ...fallen].find((unit) => unit.id === id)?.name ?? []));
  return (
    <details
      className="ls-fold"
      open={view.phase.type === 'battle' && view.phase.round === 1 && view.begun.length + fallen.length === 0}
    >
      <summary>Where they come on</summary>
      <div className="ls-columns">
        <div className="ls-felt ls-edges">
          {EDGES.map((edge) => (
            <p key={edge} style={{ gridArea: edge }}>
              <strong>{capitalised(edge)}</strong>{' '}
              {namesOf(entering.flatMap((group) => (group.edge === edge ? group.units : []))) || 'nobody'}
            </p>
          ))}
        </div>
        <div className="stack">
          {[...groups.entries()].map(
            ([group, { edge, units }]) =>
              !edge && (
                <fieldset key={group} className="row">
                  <legend>Your choice, for {namesOf(units)}:</legend>
                  {EDGES.map((choice) => (
                    <Button key={choice} small onClick={() => take({ type: 'choose-edge', group, edge: choice })}>
                      {capitalised(choice)}
                    </Button>
                  ))}
                </fieldset>
              ),
          )}
          <p className="ls-facts">
            Spread each edge’s units evenly along it. Any that are <Term rule="Stealthy" /> go on last.
          </p>
        </div>
      </div>
    </details>
  );
}
