import { useEffect, useState } from 'react';
import { showProblem } from '../kit/toast.tsx';
import { type Simulator, startSimulator } from './simulator.ts';
import type { Offered } from './worker.ts';

/** The fights that are played for one estimate. */
export const RUNS = 1000;
const SETTLE_MS = 200;

let started: Simulator | undefined;

export function sharedSimulator(): Simulator {
  started ??= startSimulator().simulator;
  return started;
}

/** An answer from the simulator, asked for once the question has stopped changing. Null until it is in. */
export function useEstimate<Job extends 'partyChance' | 'chanceAfter' | 'opponentsFor'>(
  job: Job,
  ...given: Parameters<Offered[Job]>
): ReturnType<Offered[Job]> | null {
  const question = JSON.stringify(given);
  const [answer, setAnswer] = useState<{ question: string; value: ReturnType<Offered[Job]> }>();
  useEffect(() => {
    const timer = setTimeout(() => {
      const estimate = sharedSimulator()[job] as unknown as (...given: unknown[]) => Promise<ReturnType<Offered[Job]>>;
      estimate(...JSON.parse(question)).then((value) => setAnswer({ question, value }), showProblem);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [job, question]);
  return answer?.question === question ? answer.value : null;
}
