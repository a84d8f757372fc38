import swords from 'icon:crossed-swords';
import { type ReactNode, useState } from 'react';
import { capitalised, listed } from '../../../engine/text/words.ts';
import { isMoraleDue, lengthIn, moraleTester, sideOf } from '../../../games/last-stand/companion/campaign.ts';
import { waitFault } from '../../../games/last-stand/companion/steps.ts';
import { EDGES } from '../../../games/last-stand/model/terrain.ts';
import type { Unit } from '../../../games/last-stand/model/unit.ts';
import { allowance } from '../../../games/last-stand/rules/movement.ts';
import { BEHAVIOURS, behaviourOf, reachOf } from '../../../games/last-stand/tactics/behaviour.ts';
import { Button } from '../../kit/Button.tsx';
import { useCell } from '../../kit/cell.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { Term } from '../../kit/Term.tsx';
import { tintOf } from '../play/tints.ts';
import { MarkerControls } from '../units/MarkerControls.tsx';
import { UnitCard } from '../units/UnitCard.tsx';
import type { StageProps } from './Companion.tsx';
import { metric } from './journal.ts';
import { Resolver } from './Resolver.tsx';

/** A wave in play: who has acted, what each enemy does, and everyone's markers. */
export function Checklist(stage: StageProps): ReactNode {
  const { campaign, take } = stage;
  const { game, fallen } = campaign;
  const [open, setOpen] = useState<{ dialog: 'attack' | 'markers'; id: string } | null>(null);
  const opened = game.units.find(({ id }) => id === open?.id);
  const close = (): void => setOpen(null);
  const [heroes, horde] = [sideOf(campaign, 'heroes'), sideOf(campaign, 'horde')];
  const rows = (units: Unit[]): ReactNode =>
    units.map((unit) => (
      <Row key={unit.id} {...stage} unit={unit} onOpen={(dialog) => setOpen({ dialog, id: unit.id })} />
    ));

  return (
    <>
      <Edges {...stage} />
      <h2>The heroes</h2>
      {rows(heroes)}
      <div>
        <h2>{game.army?.name}</h2>
        <p className="ls-facts">Enemies act in order from the top edge of the table to the bottom.</p>
      </div>
      {rows(horde)}
      <RoundEnd {...stage} />
      {fallen.length > 0 && (
        <details className="ls-fold">
          <summary>The fallen ({fallen.length})</summary>
          <div className="row">
            {fallen.map(({ id, name }) => (
              <Button key={id} small onClick={() => take({ type: 'restore', unit: id })}>
                Bring back {name}
              </Button>
            ))}
          </div>
        </details>
      )}
      {opened && open?.dialog === 'attack' && <Resolver {...stage} unit={opened} onClose={close} />}
      {opened && open?.dialog === 'markers' && (
        <Dialog title={opened.name} onClose={close}>
          <MarkerControls unit={opened} onChange={(markers) => take({ type: 'mark', unit: opened.id, markers })} />
          <div className="row">
            {(['danger', 'remove'] as const).map((type) => (
              <Button
                key={type}
                onClick={() => {
                  close();
                  take({ type, unit: opened.id });
                }}
              >
                {type === 'danger' ? 'Cross dangerous ground' : 'Mark as killed'}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function Row({
  campaign,
  take,
  unit,
  onOpen,
}: StageProps & { unit: Unit; onOpen(dialog: 'attack' | 'markers'): void }): ReactNode {
  const { game } = campaign;
  const inMetric = useCell(metric);
  const move = (gait: 'advance' | 'rush'): string => lengthIn(inMetric, allowance(game, unit, gait));
  const range = reachOf(unit) > 0 ? `, range ${lengthIn(inMetric, reachOf(unit))}` : '';
  const alone = game.units.every(({ side }) => side === unit.side);
  const orders = unit.stunned
    ? 'It spends its activation getting up.'
    : unit.side === 'horde' && BEHAVIOURS[behaviourOf(unit)];
  return (
    <fieldset className="panel ls-entry" aria-label={unit.name} data-acted={unit.activated}>
      <UnitCard
        unit={unit}
        side={unit.side}
        tint={tintOf(game, unit)}
        aside={
          <label className="ls-acted">
            <input
              type="checkbox"
              data-next
              checked={unit.activated}
              onChange={() => take({ type: 'tick', unit: unit.id })}
            />
            Acted
          </label>
        }
      />
      {!unit.activated && (
        <p className="ls-facts">
          Advance {move('advance')}, Rush or Charge {move('rush')}
          {range}. {orders}
        </p>
      )}
      <div className="row">
        <Button
          small
          icon={swords}
          whyNot={unit.stunned ? `${unit.name} is stunned.` : alone && 'No enemy is left.'}
          onClick={() => onOpen('attack')}
        >
          Attack
        </Button>
        {unit.side === 'heroes' &&
          (['hunker', 'guard'] as const).map((type) => (
            <Button key={type} small whyNot={waitFault(unit, type)} onClick={() => take({ type, unit: unit.id })}>
              {capitalised(type)}
            </Button>
          ))}
        <Button small onClick={() => onOpen('markers')}>
          Markers
        </Button>
      </div>
    </fieldset>
  );
}

function Edges({ campaign: { game, groups, fallen }, take }: StageProps): ReactNode {
  const namesOf = (ids: string[]): string =>
    listed([...game.units, ...fallen].filter(({ id }) => ids.includes(id)).map(({ name }) => name));
  return (
    <details className="ls-fold" open={game.phase.type === 'battle' && game.phase.round === 1}>
      <summary>Where they come on</summary>
      <div className="stack">
        <div className="ls-edges">
          {EDGES.map((edge) => (
            <p key={edge} style={{ gridArea: edge }}>
              <strong>{capitalised(edge)}</strong>{' '}
              {namesOf(groups.flatMap((group) => (group.edge === edge ? group.units : []))) || 'nobody'}
            </p>
          ))}
        </div>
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
    </details>
  );
}

function RoundEnd({ campaign, take }: StageProps): ReactNode {
  const horde = sideOf(campaign, 'horde');
  const lost = sideOf(campaign, 'heroes').length === 0;
  if (lost || horde.length === 0) {
    return (
      <Button look="primary" data-next onClick={() => take({ type: 'end-wave' })}>
        {lost ? 'All heroes are down: end the campaign' : 'The wave is beaten: go on'}
      </Button>
    );
  }
  const idle = campaign.game.units.filter(({ activated }) => !activated).map(({ name }) => name);
  const [due, tester] = [isMoraleDue(campaign), moraleTester(campaign)];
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
