import './replay.css';
import { type ReactNode, useCallback } from 'react';
import { useLoaded } from '../kit/useLoaded.ts';
import { Loading, Trouble } from '../kit/Waiting.tsx';
import { Site } from '../site/Site.tsx';
import { loadReplay, type Source } from './sources.ts';
import { Viewer } from './Viewer.tsx';

export default function ReplayPage({
  from,
  subject,
  token,
  reviewing = false,
}: {
  from: Source['from'];
  subject: string;
  token: string | undefined;
  /** Opens at the end of the game, with its review on show. */
  reviewing?: boolean;
}): ReactNode {
  const load = useCallback(
    () => loadReplay(from === 'replay' ? { from, id: subject, token } : { from, text: subject }),
    [from, subject, token],
  );
  const { value: replay, problem } = useLoaded(load);
  if (replay) return <Viewer replay={replay} reviewing={reviewing} />;
  return (
    <Site title={reviewing ? 'Review' : 'Replay'}>
      {problem ? (
        <Trouble title="This replay cannot be shown">{problem}</Trouble>
      ) : (
        <Loading>Playing the game through…</Loading>
      )}
    </Site>
  );
}
