import type { ReactNode } from 'react';
import type { Snapshot } from '../../../table/messages/snapshot.ts';
import { Button } from '../../kit/Button.tsx';
import type { LiveGame } from '../liveGame.ts';
import { seatsOf } from './names.ts';

interface ClaimsProps {
  game: LiveGame;
  snapshot: Snapshot;
  present: readonly string[];
}

/** Asks the host about those who say that they have played here before. */
export function Claims({ game, snapshot, present }: ClaimsProps): ReactNode {
  const { claims = [], members } = snapshot;
  if (claims.length === 0) return null;
  const answer = (agree: boolean, number?: string): Promise<boolean> =>
    game.command({ type: 'answer-claim', agree, number });

  return (
    <div className="banner claims">
      {members.map(({ id, name }) => {
        const numbers = claims.flatMap(({ member, number }) => (member === id ? [number] : []));
        if (numbers.length === 0) return null;
        const seats = seatsOf(snapshot, id);
        return (
          <fieldset key={id} className="stack" aria-label={`Asking to return as ${name}`}>
            <p>
              {numbers.length > 1 ? <b className="problem">{numbers.length} people say</b> : 'Someone says'} that they
              are <b>{name}</b>, and would {seats && `play ${seats} and `}read {name}’s whispers.{' '}
              {present.includes(id) && <b className="problem">{name} is at the table already. </b>}
              {numbers.length > 1 ? `Ask ${name} which number they see.` : `If in doubt, ask ${name} for the number.`}
            </p>
            {numbers.map((number) => (
              <div key={number} className="row">
                <span className="grow">
                  Their screen shows <b className="return-code">{number}</b>
                </span>
                <Button
                  small
                  look="primary"
                  aria-label={`Let in ${name}, ${number}`}
                  onClick={() => answer(true, number)}
                >
                  Let in
                </Button>
                <Button small aria-label={`Refuse ${name}, ${number}`} onClick={() => answer(false, number)}>
                  Refuse
                </Button>
              </div>
            ))}
          </fieldset>
        );
      })}
      {claims.length > 2 && (
        <Button small onClick={() => answer(false)}>
          Refuse them all
        </Button>
      )}
    </div>
  );
}
