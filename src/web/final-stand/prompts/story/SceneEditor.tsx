import { type ReactNode, useState } from 'react';
import { whyNotScene } from '../../../../games/final-stand/advice/index.ts';
import { type Scene, speakerOf } from '../../../../games/final-stand/model/index.ts';
import { Button } from '../../../kit/Button.tsx';
import { Choose } from '../../../kit/fields.tsx';
import { useTroupe } from '../../gm/Opponents.tsx';
import { BLANK_SCENE, SceneFields } from '../../gm/SceneFields.tsx';
import { useTable } from '../../playback/handle.ts';
import { useAnswer } from './answer.ts';

interface SceneEditorProps {
  /** The computer GM's, if it has one. */
  suggested: Scene | null;
  primary?: boolean;
  /** It is put away under the next fight, unless it has something in it. */
  folded?: boolean;
}

/** A scene that is made up at the table. */
export function SceneEditor({ suggested, primary, folded }: SceneEditorProps): ReactNode {
  const { view } = useTable();
  const { party } = useTroupe();
  const [scene, setScene, send] = useAnswer('scene', 'scene', suggested ? { ...suggested, wait: false } : BLANK_SCENE);
  const [open] = useState(scene !== BLANK_SCENE);
  const cast = view.adventure?.cast ?? [];
  const editor = (
    <>
      {cast.length > 0 && (
        <Choose
          label="On stage"
          value={cast.find(({ name }) => name === scene.speaker?.name)}
          options={[
            { value: undefined, label: 'Nobody but the party' },
            ...cast.map((member) => ({ value: member, label: member.name })),
          ]}
          onChange={(member) => setScene({ ...scene, speaker: member && speakerOf(member) })}
        />
      )}
      <SceneFields
        value={scene}
        party={party}
        inLevel={view.story?.phase === 'level'}
        onChange={(changed) =>
          setScene((now) => ({ ...now, ...changed, ...(changed.text?.trim() === '' && { speaker: undefined }) }))
        }
      >
        <Button
          look={primary ? 'primary' : 'normal'}
          whyNot={whyNotScene(scene)}
          onClick={() => send({ type: 'scene', scene })}
        >
          Set the scene
        </Button>
      </SceneFields>
    </>
  );
  if (!folded) return editor;
  return (
    <details className="fs-fold" open={open}>
      <summary>A scene or a skill check first</summary>
      <div className="stack">{editor}</div>
    </details>
  );
}
