import { type ReactNode, useCallback } from 'react';
import type { Webhooks } from '../../connection/connection.ts';
import { Button } from '../../kit/Button.tsx';
import { TextForm } from '../../kit/TextForm.tsx';
import { succeeds } from '../../kit/toast.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';

/** Only the server's owner is shown this. */
export function DiscordSection({ id, webhooks }: { id: string; webhooks: Webhooks }): ReactNode {
  const { value: status, reload } = useLoaded(useCallback(() => webhooks.status(id), [id, webhooks]));
  if (!status) return null;
  return (
    <section className="stack dialog-section">
      <h3>Discord</h3>
      {status.problem && <p className="problem">The last post failed. {status.problem}</p>}
      {status.posting ? (
        <div className="row">
          <p className="grow" role="status">
            This game tells your channel whose turn it is, and posts its recap.
          </p>
          <Button onClick={() => succeeds(webhooks.disconnect(id)).finally(reload)}>Stop posting</Button>
        </div>
      ) : (
        <>
          <p className="muted">
            Have a channel told when the game waits for someone, and sent the recap. In the channel’s settings, choose
            Integrations, Webhooks, and Copy Webhook URL.
          </p>
          <TextForm
            label="Webhook URL"
            deed="Connect"
            initial=""
            maxLength={1000}
            onSubmit={(url) => succeeds(webhooks.connect(id, url)).finally(reload)}
          />
        </>
      )}
    </section>
  );
}
