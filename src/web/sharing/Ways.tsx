import './sharing.css';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { type SharingStatus, WAYS, type Way, type WayStatus } from '../../table/messages/sharing.ts';
import { Button } from '../kit/Button.tsx';
import { share } from './status.ts';

const WORDS: Record<Way, { name: string; about: string; open: string }> = {
  house: {
    name: 'Friends in this house',
    about: 'On the same Wi-Fi or network.',
    open: 'Open. If a friend cannot connect, let Node.js through this computer’s firewall.',
  },
  anywhere: {
    name: 'Friends anywhere',
    about: 'Over the internet, through a free tunnel of Cloudflare’s.',
    open: 'Open. A new address may take a moment to work.',
  },
};

/** The owner's two ways to let friends in. */
export function Ways({ status }: { status: SharingStatus }): ReactNode {
  return (
    <div className="ways-in">
      {WAYS.map((way) => (
        <WayIn key={way} way={way} status={status[way]} />
      ))}
    </div>
  );
}

function WayIn({ way, status }: { way: Way; status: WayStatus }): ReactNode {
  const { name, about, open } = WORDS[way];
  const { state } = status;
  const on = state !== 'off' && state !== 'failed';
  const words = {
    off: about,
    connecting: 'Connecting…',
    open,
    fixed: 'Open, because the server was started with --host.',
  };
  return (
    <div className="stack">
      {/* A second press changes nothing, since stopping a tunnel ends every link that has been sent. */}
      <Button className={clsx({ on })} onClick={() => share(way, true)}>
        {name}
      </Button>
      <div className="row">
        <div className="grow" aria-live="polite">
          {'problem' in status ? <Problem status={status} /> : <small className="muted">{words[status.state]}</small>}
        </div>
        {on && state !== 'fixed' && (
          <Button small aria-label={`Stop: ${name}`} onClick={() => share(way, false)}>
            Stop
          </Button>
        )}
      </div>
    </div>
  );
}

export function Problem({ status }: { status: Extract<WayStatus, { problem: string }> }): ReactNode {
  const installing = status.state === 'failed' ? status.installing : undefined;
  return (
    <p className="sharing-problem grow">
      {status.problem} {installing?.command && <code>{installing.command}</code>}{' '}
      {installing && (
        <a href={installing.page} target="_blank" rel="noreferrer">
          Cloudflare’s downloads
        </a>
      )}
    </p>
  );
}
