import { type ReactNode, useState } from 'react';
import { counted } from '../../engine/text/words.ts';
import { DAY_MS } from '../../table/model/days.ts';
import type { Summary } from '../../table/model/table.ts';
import type { Failure } from '../../table/saves/backup.ts';
import { Button } from '../kit/Button.tsx';
import { Segmented, Switch } from '../kit/controls.tsx';
import { Confirm } from '../kit/Dialog.tsx';
import { showProblem, succeeds, toast } from '../kit/toast.tsx';
import { deleteGames } from '../record/career.ts';
import { downloadBackup } from './backups.ts';
import { Failures } from './Failures.tsx';

const MOST_NAMED = 8;

const AGES = [
  { value: 365, label: 'A year' },
  { value: 30, label: 'A month' },
  { value: 7, label: 'A week' },
  { value: 0, label: 'Any time' },
];

export function isFinished({ outcome }: Summary): boolean {
  return outcome !== null && !outcome.goesOn;
}

export function ClearOut({
  games,
  onChange,
  onDone,
}: {
  games: Summary[];
  onChange(): void;
  onDone(): void;
}): ReactNode {
  const [days, setDays] = useState(30);
  const [unfinishedToo, setUnfinishedToo] = useState(false);
  const [stage, setStage] = useState<'choosing' | 'asking' | 'deleting'>('choosing');
  const [missing, setMissing] = useState<Failure[]>([]);
  const chosen = games.filter(
    (game) => (days === 0 || game.updatedAt < Date.now() - days * DAY_MS) && (unfinishedToo || isFinished(game)),
  );
  const these = counted(chosen.length, 'game');
  const whyNot = stage === 'deleting' ? 'They are being deleted.' : chosen.length === 0 && 'No game is that old.';

  const removeAll = async (): Promise<void> => {
    await deleteGames(chosen.map(({ id }) => id));
    toast(`${these} deleted.`);
  };
  const clearOut = async (): Promise<void> => {
    setStage('deleting');
    if (await succeeds(removeAll())) onDone();
    setStage('choosing');
    onChange();
  };

  return (
    <>
      <Segmented label="Not played for" value={days} onChange={setDays} options={AGES} />
      <Switch label="Unfinished games too" value={unfinishedToo} onChange={setUnfinishedToo} />
      <p role="status">
        {chosen.length === 0 ? 'No game is that old.' : `${these}: `}
        {chosen
          .slice(0, MOST_NAMED)
          .map(({ title }) => title)
          .join('; ')}
        {chosen.length > MOST_NAMED && '; …'}
      </p>
      <Failures failures={missing}>The backup is not whole. It cannot restore:</Failures>
      <div className="row">
        <Button whyNot={whyNot} onClick={() => downloadBackup(chosen, 'old games').then(setMissing, showProblem)}>
          Back these up
        </Button>
        <Button look="primary" whyNot={whyNot} aria-busy={stage === 'deleting'} onClick={() => setStage('asking')}>
          Delete {these}
        </Button>
      </div>
      {stage === 'asking' && (
        <Confirm
          title={`Delete ${these}?`}
          deed="Delete them"
          onConfirm={clearOut}
          onClose={() => setStage('choosing')}
        >
          They will be gone for everyone at their tables. This cannot be undone. Your record keeps their results, but
          not their replays.
        </Confirm>
      )}
    </>
  );
}
