import pencil from 'icon:pencil';
import dice from 'icon:rolling-dices';
import { type ReactNode, useState } from 'react';
import { secret } from '../../../engine/random.ts';
import { capitalised, counted } from '../../../engine/text/words.ts';
import { type Terrain, THEMES, type Theme } from '../../../games/last-stand/model/terrain.ts';
import { generateTable } from '../../../games/last-stand/tables/generate.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { Bring } from '../../shelf/Bring.tsx';
import { Ground, WHOLE_TABLE } from '../art/Ground.tsx';
import { TerrainEditor } from '../editor/TerrainEditor.tsx';
import { TABLE_FILE } from '../shelf/files.ts';
import { Keep } from '../shelf/Keep.tsx';
import './setup.css';

export function TablePicture({ terrain }: { terrain: Terrain }): ReactNode {
  return (
    <figure className="ls-picture">
      <svg
        viewBox={WHOLE_TABLE}
        role="img"
        aria-label={`A ${terrain.theme} table with ${counted(terrain.pieces.length, 'piece')}`}
      >
        <Ground terrain={terrain} />
      </svg>
      <figcaption className="display">{terrain.name}</figcaption>
    </figure>
  );
}

export function TablePicker({ terrain, onChange }: { terrain: Terrain; onChange(terrain: Terrain): void }): ReactNode {
  const [editing, setEditing] = useState(false);
  const lay = (theme: Theme): void => onChange(generateTable(secret(6), theme));
  return (
    <>
      <Segmented
        label="Landscape"
        unlabelled
        value={terrain.theme}
        onChange={lay}
        options={THEMES.map((value) => ({ value, label: capitalised(value) }))}
      />
      <div className="row">
        <Button small icon={dice} onClick={() => lay(terrain.theme)}>
          Another
        </Button>
        <Button small icon={pencil} onClick={() => setEditing(true)}>
          Edit the table
        </Button>
        <Bring small {...TABLE_FILE} onBring={onChange} />
        <Keep file={TABLE_FILE} value={terrain} />
      </div>
      <TablePicture terrain={terrain} />
      {editing && (
        <TerrainEditor
          terrain={terrain}
          onClose={() => setEditing(false)}
          onDone={(edited) => {
            onChange(edited);
            setEditing(false);
          }}
        />
      )}
    </>
  );
}
