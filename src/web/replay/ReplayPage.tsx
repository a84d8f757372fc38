import './replay.css';
import { type ReactNode, useCallback } from 'react';
import { useLoaded } from '../kit/useLoaded.ts';
import { Loading, Trouble } from '../kit/Waiting.tsx';
import { Site } from '../site/Site.tsx';
import { loadReel, type Source } from './sources.ts';
import { Viewer } from './Viewer.tsx';

export default function ReplayPage({
  from,
  subject,
  token,
}: {
  from: Source['from'];
  subject: string;
  token: string | undefined;
}): ReactNode {
  const load = useCallback(
    () => loadReel(from === 'replay' ? { from, id: subject, token } : { from, text: subject }),
    [from, subject, token],
  );
  const { value: reel, problem } = useLoaded(load);
  if (reel) return <Viewer reel={reel} />;
  return (
    <Site title="Replay">
      {problem ? (
        <Trouble title="This replay cannot be shown">{problem}</Trouble>
      ) : (
        <Loading>Playing the game through…</Loading>
      )}
    </Site>
  );
}
