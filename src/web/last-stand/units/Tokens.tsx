import token from 'icon:token';
import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import type { Picture } from '../../../engine/picture.ts';
import {
  type ActionOf,
  type Profile,
  type Side,
  type State,
  withToken,
} from '../../../games/last-stand/model/index.ts';
import type { Editable } from '../../kit/fields.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { PicturePicker } from '../../pictures/PicturePicker.tsx';
import { Portrait } from './UnitCard.tsx';

export function TokenField<T extends Profile>({ value: unit, onChange }: Editable<T>): ReactNode {
  return (
    <PicturePicker
      label="Token"
      use="token"
      value={unit.token}
      onChange={(picture) => onChange(withToken(unit, picture))}
    />
  );
}

interface TokensProps {
  units: readonly Profile[];
  side: Side;
  /** Left out, each unit has its own. */
  tint?: number;
  onChange(place: number, token: Picture | undefined): void;
}

/** Each unit as it will stand on the table, beside the picker for its token. */
export function Tokens({ units, side, tint, onChange }: TokensProps): ReactNode {
  return (
    <ul className="stack ls-tokens">
      {[...units.entries()].map(([place, unit]) => (
        <li key={place}>
          <Portrait unit={unit} side={side} tint={tint ?? place} />
          <PicturePicker
            label={`Token for ${unit.name}`}
            use="token"
            value={unit.token}
            onChange={(picture) => onChange(place, picture)}
          />
        </li>
      ))}
    </ul>
  );
}

/** As much of a table, the board's or Companion's, as it takes to change a token. */
interface TokenTable {
  view: Pick<State, 'players'>;
  turns: readonly { seat: Seat; extras: readonly { type: string }[] }[];
  act(seat: Seat, action: ActionOf<'set-token'>): unknown;
}

/** The tokens of the person's own heroes, in the middle of a game. */
export function TokenButton({ table }: { table: TokenTable }): ReactNode {
  const isOffered = (seat: Seat): boolean =>
    table.turns.some((turn) => turn.seat === seat && turn.extras.some(({ type }) => type === 'set-token'));
  const own = [...table.view.players.entries()].filter(([, { seat }]) => isOffered(seat));
  if (own.length === 0) return null;
  return (
    <Opener small icon={token} className="ls-token-button" label="Your tokens" title="Your tokens">
      {() =>
        own.map(([tint, { seat, heroes }]) => (
          <Tokens
            key={seat}
            units={heroes}
            side="heroes"
            tint={tint}
            onChange={(hero, picture) =>
              table.act(seat, { type: 'set-token', seat, hero, ...(picture && { token: picture }) })
            }
          />
        ))
      }
    </Opener>
  );
}
