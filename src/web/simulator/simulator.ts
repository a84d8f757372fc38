import { type Remote, wrap } from 'comlink';
import type { Offered } from './worker.ts';

/** Plays simulated games off the page's thread, so that it never freezes. */
export type Simulator = Remote<Offered>;

export function startSimulator(): { simulator: Simulator; worker: Worker } {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { simulator: wrap<Offered>(worker), worker };
}

const MOST_WORKERS = 8;

/** One for each core, lasting until the signal. */
export function startSimulators(signal: AbortSignal, onFailure: (problem: string) => void): Simulator[] {
  return Array.from({ length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2) }, () => {
    const { simulator, worker } = startSimulator();
    worker.addEventListener('error', () => onFailure('The simulation could not start its workers. Reload the page.'));
    signal.addEventListener('abort', () => worker.terminate());
    return simulator;
  });
}
