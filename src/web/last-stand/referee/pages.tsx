import type { ReactNode } from 'react';
import { limitsFor, whyNotOverrule } from '../../../games/last-stand/advice/index.ts';
import {
  type HostAction,
  type LastStand,
  MAX_POINTS,
  MAX_WAVE,
  type Terrain,
} from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { NumberField } from '../../kit/fields.tsx';
import type { TableHandle } from '../../screens.ts';
import { WaveBuilder } from '../camp/WaveBuilder.tsx';
import { DifficultyPicker, RuleSwitches } from '../setup/Opposition.tsx';
import { TerrainPicker } from '../setup/TerrainPicker.tsx';
import { Portrait } from '../units/UnitCard.tsx';

export interface PageProps {
  table: TableHandle<LastStand>;
  /** Takes the actions in turn. If all are allowed, it forgets the page's drafts, closes the dialog, and says so. */
  rule(...actions: HostAction[]): Promise<boolean>;
}

export function Wave({ table: { view, content }, rule }: PageProps): ReactNode {
  const [wave, setWave] = useDraft('number', view.limits.wave);
  const limits = limitsFor(view, view.limits.wave);
  return (
    <>
      <div className="row ls-baseline">
        <NumberField label="Wave" value={wave} min={1} max={MAX_WAVE} onChange={setWave} />
        <Button onClick={() => rule({ type: 'go-to-wave', wave })}>Go to wave {wave}</Button>
        <Button onClick={() => rule({ type: 'redraw' })}>Redraw wave {limits.wave}</Button>
      </div>
      <p className="ls-facts">Heroes go to another wave as they are. Give them more to spend under Points.</p>
      {!view.siege && (
        <>
          <h3>Or build it by hand</h3>
          <WaveBuilder
            view={{ ...view, limits }}
            content={content}
            deed="Use this wave"
            onDone={(army) => rule({ type: 'redraw', army })}
          />
        </>
      )}
    </>
  );
}

export function Points({ table: { view }, rule }: PageProps): ReactNode {
  const [typed, setTyped] = useDraft<Record<string, number>>('points', {});
  const changes = view.players.flatMap(({ seat, points: now }): HostAction | [] => {
    const points = typed[seat] ?? now;
    return points === now ? [] : { type: 'set-points', seat, points };
  });
  return (
    <>
      {view.players.map(({ seat, heroes: [hero], points }, tint) => (
        <div key={seat} className="row ls-baseline">
          {hero && <Portrait unit={hero} side="heroes" tint={tint} />}
          <NumberField
            label={`Points of ${hero?.name}, now ${points}`}
            value={typed[seat] ?? points}
            min={0}
            max={MAX_POINTS}
            onChange={(value) => setTyped({ ...typed, [seat]: value })}
          />
        </div>
      ))}
      <div className="row ls-deeds">
        <Button look="primary" whyNot={changes.length === 0 && 'Nothing has changed.'} onClick={() => rule(...changes)}>
          Set the points
        </Button>
      </div>
    </>
  );
}

export function Rules({ table: { view }, rule }: PageProps): ReactNode {
  const [settings, setSettings] = useDraft('settings', view.settings);
  const [difficulty, setDifficulty] = useDraft('difficulty', view.difficulty);
  return (
    <>
      {!view.siege && (
        <>
          <DifficultyPicker value={difficulty} onChange={setDifficulty} />
          <p className="ls-facts">A new difficulty counts from the next wave to be drawn.</p>
        </>
      )}
      <RuleSwitches siege={view.siege !== undefined} settings={settings} onChange={setSettings} />
      <div className="row ls-deeds">
        <Button look="primary" onClick={() => rule({ type: 'set-rules', settings, difficulty })}>
          Change the rules
        </Button>
      </div>
    </>
  );
}

export function Ground({ table: { view }, rule }: PageProps): ReactNode {
  const [terrain, setTerrain] = useDraft('table', view.terrain);
  const whyNot = whyNotOverrule(view, 'set-terrain');
  const lay = (laid: Terrain): Promise<boolean> => rule({ type: 'set-terrain', terrain: laid });
  return (
    <>
      {whyNot && <p role="status">{whyNot} What you prepare here is kept until then.</p>}
      <TerrainPicker value={terrain} onChange={setTerrain} onUse={whyNot ? undefined : lay} />
      <div className="row ls-deeds">
        <Button look="primary" whyNot={whyNot} onClick={() => lay(terrain)}>
          Play on this table
        </Button>
      </div>
    </>
  );
}
