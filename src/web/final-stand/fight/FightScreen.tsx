import type { ReactNode } from 'react';
import { DUEL_KINDS } from '../../../games/final-stand/model/fight.ts';
import type { Decision, EventOf, Fight } from '../../../games/final-stand/types.ts';
import { useTable } from '../handle.ts';
import { pairOnStage } from '../stage/choreography.ts';
import { Teaching } from '../prompts/Teaching.tsx';
import { Arena } from './Arena.tsx';
import { Brawl } from './Brawl.tsx';
import { DicePiles } from './DicePiles.tsx';
import { Versus } from './Versus.tsx';
import './fight.css';

/** The latest line worth reading, as a film's subtitle. The log is what screen readers follow. */
function Subtitle(): ReactNode {
  const { beat, lines } = useTable();
  const telling = beat?.telling ?? lines.findLast((line) => line.telling)?.telling;
  return (
    <p className="fs-subtitle" aria-hidden="true">
      <span>{telling?.text}</span>
    </p>
  );
}

export function Billboard({ event }: { event: EventOf<'fight-began'> }): ReactNode {
  const { backdrop, fighters, kind } = event;
  const duel = DUEL_KINDS.some((each) => each === kind);
  const left = fighters.filter(({ side }, place) => (duel ? place === 0 : side === 'party'));
  return (
    <>
      <Versus backdrop={backdrop} left={left} right={fighters.filter((fighter) => !left.includes(fighter))} />
      <Subtitle />
      <div className="fs-trays" />
    </>
  );
}

export function FightScreen({ fight, decision }: { fight: Fight; decision: Decision | undefined }): ReactNode {
  const table = useTable();
  const pair = pairOnStage(table, decision && 'fighter' in decision ? decision.fighter : undefined);
  if (!pair) return null;
  return (
    <>
      <Arena fight={fight} pair={pair} />
<div className="fs-caption"><Subtitle /><Teaching decision={decision} /></div>
      {fight.party.length + fight.opponents.length > 2 && <Brawl fight={fight} onStage={pair[0].id} />}
      {!table.outcome && (
        <div className="fs-trays">
          <DicePiles of={pair[0]} />
          <DicePiles of={pair[1]} />
        </div>
      )}
    </>
  );
}
