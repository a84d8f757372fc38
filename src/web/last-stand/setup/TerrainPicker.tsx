import pencil from 'icon:pencil';
import dice from 'icon:rolling-dices';
import { type ReactNode, useState } from 'react';
import { same } from '../../../engine/json.ts';
import { capitalised, counted } from '../../../engine/text/words.ts';
import { generateTerrain } from '../../../games/last-stand/bots/index.ts';
import { type Terrain, THEMES, type Theme } from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented, Switch } from '../../kit/controls.tsx';
import { useDrafts } from '../../kit/drafts.tsx';
import type { Editable } from '../../kit/fields.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { uiRandom } from '../../kit/seed.ts';
import { offerUndo } from '../../kit/toast.tsx';
import { Bring } from '../../shelf/Bring.tsx';
import { Ground, WHOLE_BOARD } from '../art/Ground.tsx';
import { TerrainEditor } from '../editor/TerrainEditor.tsx';
import { Keep, TERRAIN_FILE } from '../shelf/Keep.tsx';
import './setup.css';

export function TerrainPicture({ terrain }: { terrain: Terrain }): ReactNode {
  return (
    <figure className="ls-picture">
      <svg
        viewBox={WHOLE_BOARD}
        role="img"
        aria-label={`A ${terrain.theme} table with ${counted(terrain.pieces.length, 'piece')}${terrain.mat ? ', on a mat' : ''}`}
      >
        <Ground terrain={terrain} />
      </svg>
      <figcaption className="display">{terrain.name}</figcaption>
    </figure>
  );
}

const EDITOR = 'Table editor';

interface TerrainPickerProps extends Editable<Terrain> {
  /** Takes the editor's table further than `onChange` does. Resolves to whether it was taken. */
  onUse?: ((terrain: Terrain) => Promise<boolean>) | undefined;
}

export function TerrainPicker({ value: terrain, onChange, onUse }: TerrainPickerProps): ReactNode {
  const edits = useDrafts(EDITOR);
  const [drawn, setDrawn] = useState<Terrain>();
  const replace = (next: Terrain): void => {
    const restoreEdits = edits.discard();
    onChange(next);
    // Leafing through drawn tables leaves the offer to bring back the one that came before them.
    if (same(terrain, drawn) && !edits.any) return;
    offerUndo(`${terrain.name} has been cleared away.`, () => {
      onChange(terrain);
      restoreEdits();
    });
  };
  const hasDecks = terrain.pieces.some(({ height }) => height);
  const lay = (theme: Theme, decks = hasDecks): void => {
    // Bare ground suits any pieces, and a map only those that were fitted to it.
    const next = {
      ...generateTerrain(uiRandom.seed(), theme, { decks }),
      ...(terrain.mat?.painted && { mat: terrain.mat }),
    };
    replace(next);
    setDrawn(next);
  };
  return (
    <>
      <Segmented
        label="Landscape"
        unlabelled
        value={terrain.theme}
        onChange={(theme) => lay(theme)}
        options={THEMES.map((value) => ({ value, label: capitalised(value) }))}
      />
      <Switch
        label="Decks"
        hint="Roofs, ramparts and crags to climb, hold and fall off."
        value={hasDecks}
        onChange={(decks) => lay(terrain.theme, decks)}
      />
      <div className="row">
        <Button small icon={dice} onClick={() => lay(terrain.theme)}>
          Another
        </Button>
        <Opener small icon={pencil} label="Edit the table" title={EDITOR} wide draft>
          {(done) => (
            <TerrainEditor
              terrain={terrain}
              onDone={async (edited) => {
                if (!onUse) onChange(edited);
                else if (!(await onUse(edited))) return;
                done();
              }}
            />
          )}
        </Opener>
        <Bring small {...TERRAIN_FILE} onBring={replace} />
        <Keep file={TERRAIN_FILE} value={terrain} />
      </div>
      <TerrainPicture terrain={terrain} />
    </>
  );
}
