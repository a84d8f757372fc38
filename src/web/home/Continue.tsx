import fist from 'icon:high-punch';
import meeple from 'icon:meeple';
import shield from 'icon:swords-emblem';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { DAY_MS } from '../../table/model/days.ts';
import type { Summary } from '../../table/model/table.ts';
import { connection } from '../connection/connect.ts';
import { adoptOldCampaign, type Stranded } from '../connection/old-campaign.ts';
import { GAMES } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Icon } from '../kit/Icon.tsx';
import { useLoaded } from '../kit/useLoaded.ts';
import { isFinished } from './ClearOut.tsx';
import { ExportButton } from './Export.tsx';
import { GameChores } from './GameChores.tsx';
import { Safekeeping } from './Safekeeping.tsx';

const ImportDialog = lazy(() => import('./ImportDialog.tsx'));

const SHOWN_AT_FIRST = 6;
const ICONS = { 'final-stand': fist, 'last-stand': shield, companion: meeple };

async function savedGames(): Promise<{ games: Summary[]; stranded: Stranded | undefined }> {
  const stranded = await adoptOldCampaign();
  const games = await connection.games();
  for (const { id, practice, guest, updatedAt } of games) {
    // One that cannot be deleted now is tried again on the next visit.
    if (practice && !guest && updatedAt < Date.now() - DAY_MS)
      connection
        .ticket(id)
        .then(connection.remove)
        .catch(() => {});
  }
  return { games: games.filter(({ practice }) => !practice), stranded };
}

export function Continue(): ReactNode {
  const { value, problem, reload } = useLoaded(savedGames);
  const { games, stranded } = value ?? {};
  const [importing, setImporting] = useState(false);
  const unfinished = games?.filter((game) => !isFinished(game)) ?? [];
  const finished = games?.filter(isFinished) ?? [];

  return (
    <section className="stack" aria-labelledby="continue">
      <div className="row">
        <h2 id="continue" className="grow">
          Continue
        </h2>
        <Button small onClick={() => setImporting(true)}>
          Import a game
        </Button>
      </div>
      {problem && <p className="problem">{problem}</p>}
      {!games && !problem && <p className="muted">Looking for your games…</p>}
      {games && unfinished.length === 0 && (
        <p className="muted">No game is waiting. Any that you start is saved move by move, and shows up here.</p>
      )}
      <GameList games={unfinished} onChange={reload} />
      {stranded && (
        <p className="problem">
          <a href="#/companion">A Companion campaign in this browser</a> cannot be opened.
        </p>
      )}
      {finished.length > 0 && (
        <details>
          <summary>Finished games ({finished.length})</summary>
          <GameList games={finished} onChange={reload} />
        </details>
      )}
      {games && <Safekeeping games={games} onChange={reload} />}
      <Suspense>{importing && <ImportDialog onImport={reload} onClose={() => setImporting(false)} />}</Suspense>
    </section>
  );
}

export function GameList({ games, onChange }: { games: Summary[]; onChange(): void }): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const [tended, setTended] = useState<Summary>();
  const done = (): void => {
    setTended(undefined);
    onChange();
  };
  if (games.length === 0) return null;

  return (
    <>
      <ul className="saved-games plain-list">
        {games.slice(0, shown).map((game) => (
          <li key={game.id} className="panel" data-game={GAMES[game.game].book}>
            <a href={`#/game/${game.id}`}>
              <Icon path={ICONS[game.game]} size="2rem" />
              <span>
                <strong>{game.title}</strong>
                <small className="muted">
                  {GAMES[game.game].name} · {game.outcome?.summary ?? game.progress} · {ago(game.updatedAt)}
                </small>
              </span>
            </a>
            <Button
              look="quiet"
              aria-label={`${game.guest ? 'Export' : 'Rename, export or delete'} ${game.title}`}
              onClick={() => setTended(game)}
            >
              ⋯
            </Button>
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown * 4)}>
          Show more
        </Button>
      )}
      {tended && (
        <Dialog title={tended.title} onClose={() => setTended(undefined)}>
          {tended.guest ? (
            <ExportButton ticket={() => connection.ticket(tended.id)} />
          ) : (
            <GameChores id={tended.id} title={tended.title} onRename={done} onDelete={done} />
          )}
        </Dialog>
      )}
    </>
  );
}

function ago(time: number): string {
  const minutes = Math.round((time - Date.now()) / 60_000);
  const format = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
  if (minutes >= 0) return 'just now';
  if (minutes > -60) return format.format(minutes, 'minute');
  return minutes > -24 * 60
    ? format.format(Math.round(minutes / 60), 'hour')
    : format.format(Math.round(minutes / 60 / 24), 'day');
}
