import { useStore } from '@nanostores/react';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { encode } from 'uqr';
import type { LinkFor } from '../../../table/model/requests.ts';
import type { Ticket } from '../../../table/service/tokens.ts';
import { connection } from '../../connection/connect.ts';
import { Button } from '../../kit/Button.tsx';
import { copyFrom } from '../../kit/clipboard.ts';
import { Choose } from '../../kit/fields.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { isOnlyHere } from '../../routes.ts';
import { sharing } from '../../sharing/status.ts';

interface ShareLinkProps {
  ticket: Ticket;
  for: LinkFor['for'];
  member?: string;
  /** The page that the link opens. */
  page: 'join' | 'game' | 'watch' | 'replay';
  label: string;
  /** Shown in its place while no other device could open it. */
  instead?: ReactNode;
  /** Shown under a link that others can open. */
  children?: ReactNode;
}

/** Makes a new link into a game, and shows it with its QR code, at the address that reaches farthest. */
export function ShareLink({
  ticket,
  for: audience,
  member,
  page,
  label,
  instead,
  children,
}: ShareLinkProps): ReactNode {
  const status = useStore(sharing);
  const { value: link, problem } = useLoaded(
    // biome-ignore lint/correctness/useExhaustiveDependencies: the server's addresses change with its sharing
    useCallback(
      async () => connection.network?.link(ticket, { for: audience, member }),
      [ticket, audience, member, status],
    ),
  );
  const [chosen, setChosen] = useState<string>();
  if (problem) return <p className="problem">{problem}</p>;
  if (!link) return <p className="muted">Making a link…</p>;

  const here = `${location.origin}${location.pathname}`;
  const offered = link.addresses.map((address) => `${address}/`);
  const own = isOnlyHere() ? [] : [here];
  const homes = [...new Set([...offered.filter((home) => home.startsWith('https:')), ...own, ...offered])];
  const home = homes.find((other) => other === chosen) ?? homes[0];
  const card = <LinkCard label={label} url={`${home ?? here}#/${page}/${link.id}/${link.token}`} />;
  if (home === undefined)
    return (
      instead ?? (
        <>
          {card}
          <p className="muted">Only this computer can open that link, until the server is shared under People.</p>
        </>
      )
    );
  return (
    <>
      {card}
      {homes.length > 1 && (
        <Choose
          label="At the address"
          value={home}
          onChange={setChosen}
          options={homes.map((value) => ({ value, label: new URL(value).host }))}
        />
      )}
      {children}
    </>
  );
}

export function LinkCard({ label, url }: { label: string; url: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div className="link-card">
      {url.length <= LONGEST_QR && !isOnlyHere(url) && <QrCode text={url} />}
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
