import { useEffect, useRef, useState } from 'react';
import { messageOf, must } from '../../engine/errors.ts';
import { capitalised } from '../../engine/text/words.ts';
import type { Slice } from '../../lab/job.ts';
import { Lab } from '../../lab/lab.ts';
import { type Simulator, startSimulators } from '../simulator/simulator.ts';

export interface Study<Report> {
  report: Report | undefined;
  /** From 0 to 1 while it runs. */
  progress: number | undefined;
  problem: string | undefined;
  seconds: number;
  run(seed: string, study: (lab: Lab, simulator: Simulator) => Promise<Report>): void;
  cancel(): void;
}

/** Runs one study at a time on Web Workers, which last only as long as it does. */
export function useStudy<Report>(): Study<Report> {
  const [result, setResult] = useState<{ report?: Report; problem?: string; seconds?: number }>({});
  const [progress, setProgress] = useState<number>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const cancel = (): void => {
    running.current?.abort();
    setProgress(undefined);
  };

  const run: Study<Report>['run'] = async (seed, study) => {
    cancel();
    running.current = new AbortController();
    const { signal } = running.current;
    const finish = (outcome: typeof result): void => {
      if (signal.aborted) return;
      setResult(outcome);
      cancel();
    };
    const simulators = startSimulators(signal, (problem) => finish({ problem }));
    const workers = simulators.map((simulator) => (job: Slice[]) => simulator.doJob(job));
    const started = performance.now();
    setProgress(0);
    if (result.problem) setResult({});
    try {
      const report = await study(
        new Lab({ workers, seed, signal, onProgress: (share) => signal.aborted || setProgress(share) }),
        must(simulators[0]),
      );
      finish({ report, seconds: (performance.now() - started) / 1000 });
    } catch (error) {
      finish({ problem: capitalised(messageOf(error)) });
    }
  };

  return { report: result.report, problem: result.problem, seconds: result.seconds ?? 0, progress, run, cancel };
}
