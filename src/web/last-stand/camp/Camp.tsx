import { type ReactNode, useState } from 'react';
import { checkArmy } from '../../../games/last-stand/advice/index.ts';
import { ASSAULTS } from '../../../games/last-stand/content/index.ts';
import { HORDE, type LastStand, type Player, type State } from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { DiceRow } from '../../kit/Die.tsx';
import { Drafts, useDrafts } from '../../kit/drafts.tsx';
import type { TableHandle } from '../../screens.ts';
import { Ground } from '../art/Ground.tsx';
import { awaitedIn } from '../play/describe.ts';
import { useNextFocus } from '../play/useOnChange.ts';
import { Briefing } from '../siege/Briefing.tsx';
import { Council, isInCouncil } from '../siege/Council.tsx';
import { ArmyList } from '../units/Datasheet.tsx';
import { UnitCard } from '../units/UnitCard.tsx';
import { Shop } from './Shop.tsx';
import { WaveBuilder } from './WaveBuilder.tsx';
import './camp.css';

/** A heading over a strip of the table. */
function CampHead({ view, title, children }: { view: State; title: string; children?: ReactNode }): ReactNode {
  return (
    <header className="ls-camp-head">
      <svg viewBox="600 1900 3600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <Ground terrain={view.terrain} />
      </svg>
      <h2>{title}</h2>
      {children}
    </header>
  );
}

/** Between waves: the players shop, and a person who runs the horde builds the next one. */
export function Camp({ table }: { table: TableHandle<LastStand> }): ReactNode {
  const { view, turns, seats } = table;
  const [chosen, setChosen] = useState('');
  const council = isInCouncil(view);
  // A seat has no decision while its stalls are being stocked, but it is still at the market.
  const shopping = view.siege && !council && view.phase.type === 'camp' ? view.phase.shopping : [];
  const open = turns.filter(
    ({ seat, decision }) => decision?.type === 'shop' || decision?.type === 'muster' || shopping.includes(seat),
  );
  // At one screen the horde goes first, since the shop's figures are worked out against its wave.
  const { seat } =
    open.find((turn) => turn.seat === chosen) ?? open.find((turn) => turn.seat === HORDE) ?? open[0] ?? {};
  const player = view.players.find((other) => other.seat === seat);
  const own = view.players.find((other) => turns.some((turn) => turn.seat === other.seat));
  const earner = view.siege ? council && own : player;
  const watched = view.players.find((other) => shopping.includes(other.seat));
  const nameOf = (id: string): string => seats.find((other) => other.id === id)?.name ?? id;
  const element = useNextFocus<HTMLDivElement>(
    `${seat}/${table.lines.length}/${turns.map(({ decision }) => decision?.type)}`,
  );
  const { wave } = view.limits;
  const muster = `muster ${wave}`;
  const built = useDrafts(muster);
  const held = table.lines.some(({ event }) => event.type === 'cleared' && event.wave === wave - 1);

  return (
    <div className="ls-camp" key={`${council}`} ref={element}>
      <CampHead view={view} title={titleOf(view, held)}>
        {held && earner && <Spoils table={table} player={earner} />}
      </CampHead>
      <div className="ls-camp-body stack">
        {seat && open.length > 1 && (
          <Segmented
            label="Whose turn at the screen"
            value={seat}
            onChange={setChosen}
            options={open.map((turn) => ({ value: turn.seat, label: nameOf(turn.seat) }))}
          />
        )}
        {council ? (
          <Council table={table} />
        ) : seat === HORDE ? (
          <Drafts name={muster}>
            <WaveBuilder
              key={view.limits.budget}
              view={view}
              content={table.content}
              deed={`Send in wave ${wave}`}
              onDone={async (army) => (await table.act(HORDE, { type: 'muster', army })) && built.discard()}
            />
          </Drafts>
        ) : (
          <div className={view.siege ? 'stack' : 'ls-market'}>
            {player ? (
              <Shop
                key={seat}
                player={player}
                view={view}
                lines={table.lines}
                hint={table.hint?.action}
                onTrade={(trade) => table.act(player.seat, trade)}
              />
            ) : (
              <div className="panel stack">
                <p role="status">Waiting for {awaitedIn(seats) || 'the horde'}.</p>
                {watched && <Shop view={view} player={watched} lines={table.lines} />}
                {!watched &&
                  view.players.flatMap(({ heroes }, tint) =>
                    heroes.map((hero) => <UnitCard key={hero.id} unit={hero} side="heroes" tint={tint} />),
                  )}
              </div>
            )}
            <NextWave view={view} />
          </div>
        )}
      </div>
      {player && (
        <footer className="ls-camp-foot">
          <span className="ls-price">{player.points} points left</span>
          <Button look="primary" data-next onClick={() => table.act(player.seat, { type: 'leave-shop' })}>
            {open.length > 1 ? 'Done shopping' : `Face wave ${wave}`}
          </Button>
        </footer>
      )}
    </div>
  );
}

function titleOf({ siege, army, limits: { wave } }: State, held: boolean): string {
  if (siege?.gate) return 'The Siege';
  if (siege && army) return 'The market';
  return held ? `Wave ${wave - 1} is beaten` : `Before wave ${wave}`;
}

function Spoils({ table, player }: { table: TableHandle<LastStand>; player: Player }): ReactNode {
  const line = table.lines.findLast(({ event }) => event.type === 'collected' && event.seat === player.seat);
  if (table.view.siege) {
    return (
      <p className="ls-spoils">
        <span>
          A bounty of <strong>{player.collected} points</strong>
          {player.points !== player.collected && `, and ${player.points} in hand`}
        </span>
      </p>
    );
  }
  return (
    <p className="ls-spoils" key={player.seat}>
      <DiceRow faces={line?.rolls.at(-1)?.faces ?? []} />
      <span>
        D3 × 5 brings <strong>{player.collected} points</strong>
      </span>
    </p>
  );
}

/** A glimpse of what is coming. */
export function NextWave({ view, children }: { view: State; children?: ReactNode }): ReactNode {
  const { army, limits, prices } = view;
  const assault = view.siege?.assault;
  const check = army && !assault ? checkArmy(army, limits, prices) : null;
  return (
    <section className="panel stack ls-next">
      <div>
        <p className="field-label">Coming in wave {limits.wave}</p>
        <h3>{army?.name ?? 'The horde is mustering…'}</h3>
      </div>
      {army && (
        <div className="ls-picks ls-muster">
          {assault ? <Briefing assault={{ ...assault, army }} /> : <ArmyList army={army} prices={prices} />}
        </div>
      )}
      <p className="ls-facts">
        {assault
          ? `${ASSAULTS[assault.kind].text} Its bounty is ${assault.bounty} points.`
          : `A budget of ${limits.budget} points, and at most ${limits.maxUnitCost} for one unit. ${check?.notes.join(' ') ?? ''}`}
      </p>
      {children}
    </section>
  );
}
