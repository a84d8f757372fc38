import './challenge.css';
import { type ReactNode, useCallback, useRef } from 'react';
import { resultOf } from '../../table/career/figures.ts';
import type { Run } from '../../table/career/run.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import { connection } from '../connection/connect.ts';
import { Button } from '../kit/Button.tsx';
import { copyFrom } from '../kit/clipboard.ts';
import { useLoaded } from '../kit/useLoaded.ts';
import { gameOf } from '../record/career.ts';
import { isOnlyHere } from '../routes.ts';
import { DAILY_MODES, dealOfDay } from './deal.ts';
import { dealIn, pathOf } from './links.ts';
import { resultText } from './resultText.ts';

async function textFor(run: Run, given: Ticket | undefined): Promise<string> {
  const id = gameOf(run);
  const ticket = given ?? (id === undefined ? undefined : await connection.ticket(id));
  const daily = DAILY_MODES.find((mode) => mode === run.mode);
  const day = run.challenge?.day;
  const deal =
    daily && day ? dealOfDay(daily, day) : ticket && (await dealIn(await connection.record(ticket), run.mode));
  if (!deal) return resultText(run, '');

  const shared = ticket && isOnlyHere() ? await connection.network?.link(ticket, { for: 'onlookers' }) : undefined;
  // The link starts a game, which an address for guests does not allow.
  const open = shared?.addresses.find((address) => !shared.guestsOnly.includes(address));
  const home = open ? `${open}/` : `${location.origin}${location.pathname}`;
  return resultText(run, `${home}#/${await pathOf(deal, resultOf(run))}`);
}

/** A run's result as text to send, with the link that deals the same run. */
export default function ShareResult({ run, ticket }: { run: Run; ticket?: Ticket }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const { value: text, problem } = useLoaded(useCallback(() => textFor(run, ticket), [run, ticket]));
  if (problem) return <p className="problem">{problem}</p>;
  if (!text) return <p className="muted">Making a link…</p>;

  return (
    <div className="stack share-result">
      <textarea ref={field} aria-label="Your result" readOnly rows={6} value={text} />
      <Button look="primary" onClick={() => copyFrom(field.current, 'result')}>
        Copy the result
      </Button>
      <p className="muted">
        The link deals the same run, with your score to beat. A friend who cannot open it pastes it into{' '}
        <strong>Import a game</strong> in their own Standfast.
      </p>
    </div>
  );
}
