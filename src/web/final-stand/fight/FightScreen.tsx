import type { ReactNode } from 'react';
import {
  type Decision,
  type EventOf,
  type Fight,
  type Fighter,
  isDuel,
  membersOf,
  type Sheet,
} from '../../../games/final-stand/model/index.ts';
import { hurtOf } from '../art/hurts.ts';
import { findFighter, useTable } from '../playback/handle.ts';
import { Versus, type VersusProps } from '../stage/Versus.tsx';
import { Arena } from './Arena.tsx';
import { Caption, Subtitle } from './Caption.tsx';
import { pairOnStage } from './choreography.ts';
import { DicePiles } from './DicePiles.tsx';
import './fight.css';
import { listed } from '../../../engine/text/words.ts';
import { Portrait } from '../parts/Portrait.tsx';
import { Gauge } from './EnergyBar.tsx';

function Bill(props: VersusProps): ReactNode {
  return (
    <>
      <Versus {...props} beat={useTable().beat} />
      <Subtitle />
    </>
  );
}

/** The opening of a fight, drawn from its event alone, since the view does not yet have the opponents. */
export function Billboard({ event }: { event: EventOf<'fight-began'> }): ReactNode {
  const { backdrop, picture, fighters } = event;
  const left = fighters.filter(({ side }, place) => (isDuel(event) ? place === 0 : side === 'party'));
  return (
    <Bill
      backdrop={backdrop}
      picture={picture}
      left={left}
      right={fighters.filter((fighter) => !left.includes(fighter))}
    />
  );
}

export function FightScreen({ fight, decision }: { fight: Fight; decision: Decision | undefined }): ReactNode {
  const table = useTable();
  const pair = pairOnStage(table, fight, decision && 'fighter' in decision ? decision.fighter : undefined);
  if (!pair) return null;
  if (fight.rounds === 0 && fight.bouts.length === 0 && !fight.winner) {
    const sheets = (ids: string[]): Sheet[] => ids.flatMap((id) => findFighter(table.view, id)?.sheet ?? []);
    return (
      <Bill
        backdrop={fight.backdrop}
        picture={fight.picture}
        left={sheets(membersOf(fight, 'party'))}
        right={sheets(membersOf(fight, 'opponents'))}
      />
    );
  }
  return (
    <>
      <Arena fight={fight} pair={pair} />
      <Caption opponent={pair[1]} decision={decision} />
      {!table.outcome && fight.party.length + fight.opponents.length > 2 && (
        <Brawl fight={fight} onStage={pair[0].id} />
      )}
      {!table.outcome && (
        <div className="fs-trays">
          <DicePiles of={pair[0]} />
          <DicePiles of={pair[1]} />
        </div>
      )}
    </>
  );
}

function Brawler({ of }: { of: Fighter }): ReactNode {
  return (
    <span className="fs-brawler">
      <Portrait of={of.sheet} hurt={hurtOf(of)} face={of.down ? 'out' : undefined} />
      <span className="fs-roomy">{of.down ? <s>{of.sheet.name}</s> : of.sheet.name}</span>
      <Gauge of={of} />
    </span>
  );
}

/** Everyone in a fight of more than two, pair by pair, with the pair on stage marked. The fallen share a line. */
function Brawl({ fight, onStage }: { fight: Fight; onStage: string }): ReactNode {
  const { view } = useTable();
  const present = (ids: (string | null)[]): Fighter[] => ids.flatMap((id) => findFighter(view, id) ?? []);
  const party = present(fight.party);
  const major = fight.kind === 'major';
  const pairs = party.map(({ id, foe }) => present([id, major ? null : foe]));
  const loose = major ? [] : present(fight.opponents).filter(({ id }) => party.every(({ foe }) => foe !== id));
  const groups = [...pairs, ...loose.map((opponent) => [opponent])];
  const isOut = (group: Fighter[]): boolean => group.every(({ down }) => down);
  const fallen = groups.filter(isOut).flat();
  const names = listed(fallen.map(({ sheet }) => sheet.name));
  return (
    <ol className="fs-brawl plain-list" aria-label="The whole brawl">
      {groups
        .filter((group) => !isOut(group))
        .map(
          ([one, other]) =>
            one && (
              <li key={one.id} aria-current={!fight.winner && one.id === onStage}>
                <Brawler of={one} />
                {other && <Brawler of={other} />}
              </li>
            ),
        )}
      {fallen.length > 0 && (
        <li className="fs-fallen fs-roomy muted" title={names}>
          Out: {names}
        </li>
      )}
    </ol>
  );
}
