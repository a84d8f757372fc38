import './sharing.css';
import { useStore } from '@nanostores/react';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { type SharingStatus, WAYS, type Way } from '../../table/messages/sharing.ts';
import { Button } from '../kit/Button.tsx';
import { share, sharing } from './status.ts';
import { Problem } from './Ways.tsx';

function headline({ house, anywhere }: SharingStatus): string {
  if (anywhere.state === 'open') return 'Open to friends anywhere';
  if (anywhere.state === 'connecting') return 'Opening a tunnel…';
  return house.state === 'open' ? 'Open to this house' : 'Friends cannot connect';
}

function underWay(status: SharingStatus): Way[] {
  return WAYS.filter((way) => ['connecting', 'open', 'stalled'].includes(status[way].state));
}

/** Tells the owner, on every page, that the server is shared. A `brief` one leaves what is wrong to `SharingTrouble`. */
export function SharingBar({ brief }: { brief?: boolean }): ReactNode {
  const status = useStore(sharing);
  if (!status) return null;
  const ways = underWay(status);
  const well = ways.some((way) => status[way].state === 'open');
  const bar = ways.length > 0 && (
    <div className={clsx('sharing-bar', { well })}>
      <b role="status">{headline(status)}</b>
      <Button small onClick={() => Promise.all(ways.map((way) => share(way, false)))}>
        Stop sharing
      </Button>
    </div>
  );
  if (brief) return bar;
  return (
    <section className="unprinted" aria-label="Sharing">
      {bar}
      <SharingTrouble />
    </section>
  );
}

/** Stays until the way has mended, or the owner has dealt with it. */
export function SharingTrouble(): ReactNode {
  const status = useStore(sharing);
  return WAYS.map((way) => {
    const now = status?.[way];
    if (!now || !('problem' in now)) return null;
    return (
      <div key={way} className="banner sharing-trouble">
        <Problem status={now} />
        {now.state === 'failed' && (
          <div className="row">
            <Button small look="primary" onClick={() => share(way, true)}>
              Try again
            </Button>
            <Button small onClick={() => share(way, false)}>
              Dismiss
            </Button>
          </div>
        )}
      </div>
    );
  });
}
