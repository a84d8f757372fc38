import type { ReactNode } from 'react';
import {
  type Fight,
  type Fighter,
  gangMembers,
  temperamentOf,
  VOLUMES,
} from '../../../games/final-stand/model/index.ts';
import { hurtOf } from '../art/hurts.ts';
import { POSES } from '../art/poses.ts';
import { useTable } from '../playback/handle.ts';
import { Actor } from '../stage/Actor.tsx';
import { captioned, Stage } from '../stage/Stage.tsx';
import { CutIn } from './CutIn.tsx';
import { type Pair, poseOf } from './choreography.ts';
import { Effects } from './Effects.tsx';
import { EnergyBar } from './EnergyBar.tsx';

const APART = 150;

/** The stage during a fight: one pair in front, and the rest of the brawl behind them. */
export function Arena({ fight, pair }: { fight: Fight; pair: Pair }): ReactNode {
  const table = useTable();
  const { view, beat } = table;
  const [left, right] = pair;
  const loudness = VOLUMES.indexOf(view.settings.volume);
  const event = beat?.event;
  const subject = event && 'fighter' in event ? event.fighter : null;
  const star = pair.find(({ id }) => id === subject);
  const offstage = (ids: string[]): Fighter[] =>
    view.fighters.filter((each) => ids.includes(each.id) && !pair.includes(each));

  const behind =
    (side: number) =>
    (fighter: Fighter, place: number): ReactNode => (
      <Actor
        key={fighter.id}
        likeness={fighter.sheet}
        pose={fighter.down ? POSES.fallen : undefined}
        x={side * (330 + 85 * place)}
        y={354}
        scale={0.66}
        hurt={hurtOf(fighter)}
      />
    );
  const inFront = (fighter: Fighter): ReactNode => (
    <Actor
      key={fighter.id}
      likeness={{ ...fighter.sheet, temperament: temperamentOf(fighter) }}
      pose={poseOf(table, fighter, fighter === left)}
      x={(fighter === left ? -1 : 1) * (fighter.sheet.rank === 'boss' ? APART + 25 : APART)}
      motes={1 + 2 * loudness}
      hurt={hurtOf(fighter)}
      restless
      gang={
        fighter.sheet.rank === 'gang' ? [gangMembers(fighter.sheet.energy), gangMembers(fighter.energy)] : undefined
      }
    />
  );

  return (
    <Stage
      backdrop={fight.backdrop}
      picture={fight.picture}
      label={captioned(fight, `${left.sheet.name} faces ${right.sheet.name}`)}
      beat={beat}
      jolt={event?.type === 'hit' ? loudness * Math.min(5, 1 + event.damage / 2) : 0}
      cast={
        <>
          {offstage(fight.party).map(behind(-1))}
          {offstage(fight.opponents).map(behind(1))}
          {[right, left].map(inFront)}
          {beat && <Effects key={beat.key} beat={beat} side={subject === right.id ? 1 : -1} loudness={loudness} />}
        </>
      }
    >
      <div className="fs-hud">
        <EnergyBar key={left.id} of={left} />
        <p className="fs-round">
          <small>Round</small>{' '}
          {Math.max(1, left.rounds + (fight.bouts.some(({ step }) => step === 'prepare') && !beat ? 1 : 0))}
        </p>
        <EnergyBar key={right.id} of={right} onRight />
      </div>
      {beat && star && (
        <CutIn key={beat.key} event={beat.event} fighter={star} onRight={star === right} loudness={loudness} />
      )}
    </Stage>
  );
}
