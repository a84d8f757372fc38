import type { ReactNode } from 'react';
import { type Approach, MAX_APPROACHES, type Scene, type Sheet } from '../../../games/final-stand/model/index.ts';
import { checkSkills } from '../../../games/final-stand/sheets/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Switch } from '../../kit/controls.tsx';
import { offerUndo } from '../../kit/toast.tsx';
import { SkillPicker, Words } from '../parts/inputs.tsx';
import { StakesEditor } from './StakesEditor.tsx';

export const BLANK_SCENE: Scene = { text: '', approaches: [], wait: false };

type Script = Pick<Scene, 'text' | 'approaches'> & Partial<Pick<Scene, 'wait'>>;

interface SceneFieldsProps {
  /** An adventure's scene leaves it to whoever runs it whether to wait. */
  value: Script;
  /** Is given only what changed, since undoing comes after other changes. */
  onChange(changed: Partial<Script>): void;
  party: readonly Sheet[];
  inLevel: boolean;
  /** What can be done with the scene. */
  children?: ReactNode;
}

/** A scene, which becomes a skill check once it has ways past. */
export function SceneFields({ value: scene, onChange: change, party, inLevel, children }: SceneFieldsProps): ReactNode {
  const { text, approaches, wait } = scene;
  const remove = (place: number): void => {
    change({ approaches: approaches.toSpliced(place, 1) });
    offerUndo('That way past is removed.', () => change({ approaches }));
  };
  return (
    <>
      <Words
        label="The scene"
        rows={3}
        placeholder="Where is everyone, and what is going on?"
        value={text}
        onChange={(written) => change({ text: written })}
      />
      {[...approaches.entries()].map(([place, approach]) => {
        const edit = (changed: Partial<Approach>): void =>
          change({ approaches: approaches.with(place, { ...approach, ...changed }) });
        return (
          <div key={place} className="panel stack">
            <div className="fs-inline">
              <Words
                label="A way past"
                most={200}
                placeholder="Scale the wall"
                value={approach.label}
                onChange={(label) => edit({ label })}
              />
              <Button look="quiet" aria-label="Remove this way" onClick={() => remove(place)}>
                ✕
              </Button>
            </div>
            <SkillPicker label="Takes any of" value={approach.skills} onChange={(skills) => edit({ skills })} />
            <small className="muted">
              {approach.skills.length > 0 &&
                party.map((sheet) => `${sheet.name}: ${checkSkills(sheet, approach.skills)}`).join(' · ')}
            </small>
            <Switch
              label="Stakes"
              hint={approach.stakes && 'With no skill, it is one horn of a dilemma, and always passes.'}
              value={approach.stakes !== undefined}
              onChange={(on) => edit({ stakes: on ? {} : undefined })}
            />
            {approach.stakes && (
              <StakesEditor value={approach.stakes} inLevel={inLevel} onChange={(stakes) => edit({ stakes })} />
            )}
          </div>
        );
      })}
      <div className="row">
        {children}
        {approaches.length < MAX_APPROACHES && (
          <Button onClick={() => change({ approaches: [...approaches, { label: '', skills: [] }] })}>
            {approaches.length === 0 ? 'Add a skill check' : 'Another way past'}
          </Button>
        )}
        {wait !== undefined && (
          <Switch label="Wait for everyone’s part" value={wait} onChange={(on) => change({ wait: on })} />
        )}
      </div>
    </>
  );
}
