import { useEffect, useState } from 'react';
import { messageOf } from '../../../engine/errors.ts';
import { fingerprint } from '../../../engine/random.ts';
import { capitalised } from '../../../engine/text/words.ts';
import type { Review } from '../../../lab/review/report.ts';
import { review } from '../../../lab/review/review.ts';
import { startSimulators } from '../../simulator/simulator.ts';
import type { Replay } from '../sources.ts';

/** Each deeper look takes this many times the playouts of the one before. */
const DEEPER = 5;
const DEEPEST = DEEPER ** 2;

export interface Reviewing {
  /** As far as it has got. */
  review: Review | undefined;
  problem: string | undefined;
  /** Absent once there is no deeper to go. */
  lookDeeper: (() => void) | undefined;
}

/** The latest to be finished, which a player comes back to after trying a mistake again. */
let kept: { game: string; depth: number; review: Review } | undefined;

export function useReview({ record, moments }: Replay): Reviewing {
  const [game] = useState(() => fingerprint(JSON.stringify([record.setup, record.actions.length, record.state])));
  const known = kept?.game === game ? kept : undefined;
  const [depth, setDepth] = useState(known?.depth ?? 1);
  const [draft, setDraft] = useState(known?.review);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const before = kept?.game === game ? kept : undefined;
    if (before?.depth === depth) return undefined;
    const running = new AbortController();
    // A deeper look leaves what is known on show until it is done.
    const onDraft = (next: Review): void => setDraft(before ? { ...before.review, progress: next.progress } : next);
    const examiners = startSimulators(running.signal, setProblem);
    review(record, moments, { examiners, seed: 'review', depth, onDraft })
      .then(
        (finished) => {
          kept = { game, depth, review: finished };
          setDraft(finished);
        },
        (error) => setProblem(capitalised(messageOf(error))),
      )
      .finally(() => running.abort());
    return () => running.abort();
  }, [record, moments, game, depth]);

  return { review: draft, problem, lookDeeper: depth < DEEPEST ? () => setDepth(depth * DEEPER) : undefined };
}
