import type { ReactNode } from 'react';
import { FACES } from '../../../engine/dice/dice.ts';
import { counted } from '../../../engine/text/words.ts';
import type { Snapshot } from '../../../table/messages/snapshot.ts';
import { type Luck, luckOf } from '../../../table/record/luck.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { Die } from '../../kit/Die.tsx';
import type { LogItem } from '../log/journal.ts';

/** Each seat's rolls beside what chance expects, and the means to check them. */
export function DiceDialog({
  snapshot,
  items,
  onClose,
}: {
  snapshot: Snapshot;
  items: readonly LogItem[];
  onClose(): void;
}): ReactNode {
  const rolls = items.flatMap((item) => (item.type === 'event' ? item.rolls : []));
  const { hash, text } = snapshot.seed;
  return (
    <Dialog title="The dice" onClose={onClose}>
      {rolls.length === 0 && <p className="muted">No die has been rolled yet.</p>}
      {snapshot.seats.map(({ id, name }) => (
        <LuckChart key={id} name={name} luck={luckOf(rolls.filter(({ seat }) => seat === id))} />
      ))}
      <section className="stack dialog-section">
        <h3>Check them yourself</h3>
        <p>
          Every die comes from a secret seed that was fixed before play. Its SHA-256 hash is{' '}
          <code className="seed">{hash}</code>
        </p>
        {text === null ? (
          <p>The seed is shown here when the game ends.</p>
        ) : (
          <p>
            The seed was <code className="seed">{text}</code>
          </p>
        )}
        <p className="muted">
          Export the finished game, and <code>standfast replay FILE --verify</code> checks each roll against the seed.
        </p>
      </section>
    </Dialog>
  );
}

export function LuckChart({ name, luck }: { name: string; luck: Luck }): ReactNode {
  const { dice, byFace, successes, expected, verdict } = luck;
  if (dice === 0) return null;
  const tallest = Math.max(...byFace);
  // A roll for order or for an edge has no number to reach, so it neither succeeds nor fails.
  const score = `: ${counted(successes, 'success', 'successes')}, where chance expects ${expected.toFixed(1)}. ${verdict}`;
  return (
    <figure className="luck panel">
      <figcaption>
        <b>{name}</b> rolled {counted(dice, 'die', 'dice')}
        {expected > 0 ? score : '.'}{' '}
        <span className="muted">The dashed line is an even share, {(dice / 6).toFixed(1)} of each face.</span>
      </figcaption>
      <div className="luck-bars">
        {FACES.map((face) => (
          <div key={face}>
            <div className="luck-bar">
              <span style={{ height: `${((byFace[face - 1] ?? 0) / tallest) * 100}%` }} />
              <i style={{ bottom: `${(dice / 6 / tallest) * 100}%` }} />
            </div>
            <Die face={face} /> ×{byFace[face - 1]}
          </div>
        ))}
      </div>
    </figure>
  );
}
