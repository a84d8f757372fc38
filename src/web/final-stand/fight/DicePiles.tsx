import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { total } from '../../../games/final-stand/characters/piles.ts';
import { KINDS } from '../../../games/final-stand/model/sheet.ts';
import type { Fighter } from '../../../games/final-stand/types.ts';
import { Die } from '../../kit/Die.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { range } from '../art/ink.ts';
import { useTable } from '../handle.ts';
import { KIND_ICONS } from '../parts/Piles.tsx';
import { pilesInWords } from '../playback/describe.ts';

const MOST_DRAWN = 12;

/** A fighter's moves in hand, as the dice that made them. Failures show, faded, until the blows begin. */
export function DicePiles({ of: fighter }: { of: Fighter }): ReactNode {
  const { lines } = useTable();
  const { id, moves, failures, dice, sheet } = fighter;
  const rolledAt = lines.findLastIndex(({ event }) => event.type === 'rolled' && event.fighter === id);
  const fresh = lines
    .slice(rolledAt)
    .every(({ event }) => event.type !== 'attacked' || (event.fighter !== id && event.foe !== id));
  const rolled = total(dice) > 0 && total(moves) + total(failures) > 0;
  return (
    <div className="fs-piles" role="img" aria-label={`${sheet.name} holds ${pilesInWords(moves)}`}>
      {KINDS.map((kind) => {
        const faces =
          lines[rolledAt]?.rolls.find(({ purpose }) => purpose === kind)?.faces.toSorted((a, b) => b - a) ?? [];
        const drawn = Math.min(MOST_DRAWN, moves[kind] + (fresh && rolled ? failures[kind] : 0));
        return (
          <div key={kind} className={clsx('fs-pile', { empty: moves[kind] === 0 })} data-kind={kind}>
            <span className="fs-pile-name">
              <Icon path={KIND_ICONS[kind]} />
              <span className="fs-roomy">{kind}</span>
              <b>{moves[kind]}</b>
            </span>
            <span key={rolledAt} className="fs-pile-dice fs-tumbling">
              {range(drawn).map((place) => (
                <span key={place}>
                  <Die face={faces[place] ?? 6} failed={place >= moves[kind]} size="1em" />
                </span>
              ))}
            </span>
          </div>
        );
      })}
    </div>
  );
}
