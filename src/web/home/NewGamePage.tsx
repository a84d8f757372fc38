import { type ReactNode, use, useState } from 'react';
import type { GameId } from '../../engine/box.ts';
import { contentOf } from '../../table/model/content.ts';
import { MAX_SEED } from '../../table/model/limits.ts';
import { connection } from '../connection/connect.ts';
import { GAMES, loadScreens } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { Field, Switch } from '../kit/controls.tsx';
import { useDraft, useDrafts } from '../kit/drafts.tsx';
import { pageSeed } from '../kit/seed.ts';
import { Reference } from '../kit/Term.tsx';
import { offerUndo, showProblem } from '../kit/toast.tsx';
import { startGame } from '../record/career.ts';
import { go } from '../routes.ts';
import { type Pack, PackPicker } from '../shelf/PackPicker.tsx';
import { Site } from '../site/Site.tsx';

export default function NewGamePage({ game }: { game: GameId }): ReactNode {
  const { NewGame, box, reference } = use(loadScreens(game));
  const [pack, setPack] = useDraft<Pack | undefined>('pack', undefined);
  const [typedDice, setTypedDice] = useDraft('typed dice', false);
  const [seed, setSeed] = useDraft('seed', pageSeed ?? '');
  const [seedAtFirst] = useState(seed !== '');
  const drafts = useDrafts();

  return (
    <Site title={`New game of ${GAMES[game].name}`} game={GAMES[game].book}>
      <Reference value={reference}>
        <div className="page">
          <div className="row new-game-head">
            <h1 className="page-title">{GAMES[game].name}</h1>
            <Switch label="Type in real dice" value={typedDice} onChange={setTypedDice} />
            <PackPicker pack={pack} onChange={setPack} />
            {drafts.any && (
              <Button small look="quiet" onClick={() => offerUndo('The page is as new.', drafts.discard())}>
                Start afresh
              </Button>
            )}
          </div>
          <details open={seedAtFirst}>
            <summary>Known dice</summary>
            <Field
              label="Seed"
              hint="Any text. With the same seed and set-up, the same moves get the same dice and the same replies from the computer."
            >
              <input value={seed} maxLength={MAX_SEED} onChange={(event) => setSeed(event.target.value)} />
            </Field>
          </details>
          <NewGame
            content={contentOf(box, pack?.text)}
            start={(setup) =>
              startGame({ game, ...setup, seed: seed || undefined, pack: pack?.text, settings: { typedDice } }).then(
                ({ id }) => {
                  go(`game/${id}`);
                  drafts.discard();
                },
                showProblem,
              )
            }
          />
          {connection.network && (
            <p className="muted">
              Playing with friends elsewhere? Start the game, then open People for a link to send them.
            </p>
          )}
        </div>
      </Reference>
    </Site>
  );
}
