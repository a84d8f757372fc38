import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { Snapshot } from '../../../table/messages/snapshot.ts';
import { Button } from '../../kit/Button.tsx';
import { stored } from '../../kit/stored.ts';
import { guestsOnly } from '../../sharing/status.ts';
import type { LiveGame } from '../liveGame.ts';

/** The guests, by id, whose code has been shown in this browser. An id outlasts a rematch, as the code does. */
export const codeNoted = stored<string[]>('code-noted', []);

function Code({ code }: { code: string }): ReactNode {
  return <b className="return-code">{code}</b>;
}

/** Shown to a guest until they say that they have it. */
export function CodeNotice({ snapshot: { returnCode, you } }: { snapshot: Snapshot }): ReactNode {
  const noted = useStore(codeNoted);
  if (!returnCode || noted.includes(you)) return null;
  return (
    <div className="banner">
      <p className="grow">
        Your return code is <Code code={returnCode} />. Note it down: it gets your seat back next time.
      </p>
      <Button small onClick={() => codeNoted.set([...noted, you])}>
        Noted
      </Button>
    </div>
  );
}

/** A guest's part of People. */
export function OwnCode({ game, snapshot: { returnCode } }: { game: LiveGame; snapshot: Snapshot }): ReactNode {
  if (!returnCode) return null;
  return (
    <section className="stack">
      <h3>Next time</h3>
      <div className="row">
        <p className="grow" aria-live="polite">
          Your return code is <Code code={returnCode} />
        </p>
        <Button small tip="If someone else has seen it" onClick={() => game.command({ type: 'change-code' })}>
          Get a new code
        </Button>
      </div>
      <p className="muted">
        If the game moves to a new address, open the host’s new link, pick your name and give this code. Keep it to
        yourself. Without it, the host can let you in.
      </p>
    </section>
  );
}

/** A shared address may be gone for good, and this page is then the last place that has the code. */
export function IfCutOff({ snapshot: { returnCode } }: { snapshot: Snapshot }): ReactNode {
  if (!useStore(guestsOnly) || !returnCode) return null;
  return (
    <>
      If the host has stopped sharing, you will need a new link and your code, <Code code={returnCode} />.
    </>
  );
}
