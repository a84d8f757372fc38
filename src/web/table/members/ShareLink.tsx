import { type ReactNode, useCallback, useRef } from 'react';
import { encode } from 'uqr';
import type { LinkFor } from '../../../table/model/requests.ts';
import type { Ticket } from '../../../table/service/tokens.ts';
import { connection } from '../../connection/connect.ts';
import { Button } from '../../kit/Button.tsx';
import { copyFrom } from '../../kit/clipboard.ts';
import { useLoaded } from '../../kit/useLoaded.ts';
import { isOnlyHere } from '../../routes.ts';

interface ShareLinkProps {
  ticket: Ticket;
  for: LinkFor['for'];
  member?: string;
  /** The page that the link opens. */
  page: 'join' | 'game' | 'watch' | 'replay';
  label: string;
}

/** Makes a new link into a game, and shows it with its QR code. */
export function ShareLink({ ticket, for: audience, member, page, label }: ShareLinkProps): ReactNode {
  const { value: link, problem } = useLoaded(
    useCallback(async () => connection.network?.link(ticket, { for: audience, member }), [ticket, audience, member]),
  );
  if (problem) return <p className="problem">{problem}</p>;
  if (!link) return <p className="muted">Making a link…</p>;

  const here = `${location.origin}${location.pathname}`;
  const onlyHere = isOnlyHere();
  const [first = here, ...others] = onlyHere ? link.addresses.map((address) => `${address}/`) : [];
  return (
    <>
      <LinkCard label={label} url={`${first}#/${page}/${link.id}/${link.token}`} />
      {onlyHere && first === here && (
        <p className="problem">
          Only this computer can open that link. For friends on your network, restart with{' '}
          <code>npm start -- --host</code>; the game will be here.
        </p>
      )}
      {others.length > 0 && <p className="muted">This computer also answers at {others.join(', ')}</p>}
    </>
  );
}

export function LinkCard({ label, url }: { label: string; url: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div className="link-card">
      {url.length <= LONGEST_QR && <QrCode text={url} />}
      <div className="stack">
        <input ref={field} aria-label={label} readOnly value={url} onFocus={(event) => event.target.select()} />
        <Button look="primary" onClick={() => copyFrom(field.current, 'link')}>
          Copy the link
        </Button>
      </div>
    </div>
  );
}

/** A code for more characters than this is too fine for a camera at this size. */
const LONGEST_QR = 300;

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code" shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} />
    </svg>
  );
}
