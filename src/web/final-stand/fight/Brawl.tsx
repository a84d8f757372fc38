import type { ReactNode } from 'react';
import { listed } from '../../../engine/text/words.ts';
import type { Fight, Fighter } from '../../../games/final-stand/types.ts';
import { findFighter, useTable } from '../handle.ts';
import { Portrait } from '../parts/Portrait.tsx';
import { Gauge } from './EnergyBar.tsx';

function Brawler({ of }: { of: Fighter }): ReactNode {
  return (
    <span className="fs-brawler">
      <Portrait of={of.sheet} face={of.down ? 'out' : 'stern'} />
      <span className="fs-roomy">{of.down ? <s>{of.sheet.name}</s> : of.sheet.name}</span>
      <Gauge of={of} />
    </span>
  );
}

/** Everyone in a fight of more than two, pair by pair, with the pair on stage marked. The fallen share a line. */
export function Brawl({ fight, onStage }: { fight: Fight; onStage: string }): ReactNode {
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
