import type { NewGame } from '../../table/play/opening.ts';
import { connection } from '../connection/connect.ts';
import { pageSeed } from '../kit/seed.ts';
import { showProblem } from '../kit/toast.tsx';
import { go } from '../routes.ts';
import { markHelped, type Replay } from './sources.ts';

/** Opens a new table as the game stood at a moment. Resolves to whether it could. */
export async function playFrom(
  replay: Replay,
  moment: number,
  more?: Pick<NewGame, 'bots' | 'practice' | 'title'>,
): Promise<boolean> {
  const { game, pack } = replay.record;
  await markHelped(replay);
  return connection.create({ game, pack, position: replay.moments[moment]?.state, seed: pageSeed, ...more }).then(
    ({ id }) => {
      go(`game/${id}`);
      return true;
    },
    (error) => {
      showProblem(error);
      return false;
    },
  );
}
