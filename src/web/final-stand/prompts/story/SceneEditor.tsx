import { type ReactNode, useState } from 'react';
import { checkSkills } from '../../../../games/final-stand/characters/skills.ts';
import { partyOf } from '../../../../games/final-stand/fight/fighter.ts';
import type { Approach, Scene } from '../../../../games/final-stand/types.ts';
import { Button } from '../../../kit/Button.tsx';
import { Switch } from '../../../kit/controls.tsx';
import { useTable } from '../../handle.ts';
import { SkillPicker, Words } from '../../parts/inputs.tsx';
import { useAsking } from '../asking.ts';

const MOST_APPROACHES = 4;
const BLANK: Scene = { text: '', approaches: [], wait: false };

function faultOf({ text, approaches }: Scene): string | false {
  if (!text.trim()) return 'Describe the scene first.';
  return (
    approaches.some(({ label, skills }) => !label.trim() || skills.length === 0) &&
    'Each way past needs a name and a skill.'
  );
}

/** A scene, which becomes a skill check once it has ways past. `suggested` is the computer GM's, if it has one. */
export function SceneEditor({ suggested, primary }: { suggested: Scene | null; primary: boolean }): ReactNode {
  const { view } = useTable();
  const { send } = useAsking();
  const [scene, setScene] = useState(suggested ? { ...suggested, wait: false } : BLANK);
  const { text, approaches, wait } = scene;
  const change = (changed: Partial<Scene>): void => setScene({ ...scene, ...changed });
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
              <Button
                look="quiet"
                aria-label="Remove this way"
                onClick={() => change({ approaches: approaches.toSpliced(place, 1) })}
              >
                ✕
              </Button>
            </div>
            <SkillPicker label="Takes any of" value={approach.skills} onChange={(skills) => edit({ skills })} />
            <small className="muted">
              {approach.skills.length > 0 &&
                partyOf(view)
                  .map(({ sheet }) => `${sheet.name}: ${checkSkills(sheet, approach.skills)}`)
                  .join(' · ')}
            </small>
          </div>
        );
      })}
      <div className="row">
        <Button
          look={primary ? 'primary' : 'normal'}
          whyNot={faultOf(scene)}
          onClick={() => send({ type: 'scene', scene })}
        >
          Set the scene
        </Button>
        {approaches.length < MOST_APPROACHES && (
          <Button onClick={() => change({ approaches: [...approaches, { label: '', skills: [] }] })}>
            {approaches.length === 0 ? 'Add a skill check' : 'Another way past'}
          </Button>
        )}
        <Switch label="Wait for everyone’s part" value={wait} onChange={(on) => change({ wait: on })} />
      </div>
    </>
  );
}
