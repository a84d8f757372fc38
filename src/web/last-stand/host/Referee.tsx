import { type ReactNode, useState } from 'react';
import { HOST } from '../../../engine/game.ts';
import type { HostAction } from '../../../games/last-stand/model/action.ts';
import { MAX_WAVE } from '../../../games/last-stand/model/army.ts';
import { MAX_POINTS } from '../../../games/last-stand/model/unit.ts';
import { hostFault } from '../../../games/last-stand/rules/host.ts';
import type { LastStand } from '../../../games/last-stand/types.ts';
import { waveLimits } from '../../../games/last-stand/waves/limits.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { TableHandle } from '../../screens.ts';
import { WaveBuilder } from '../camp/WaveBuilder.tsx';
import { DifficultyPicker } from '../setup/DifficultyPicker.tsx';
import { RuleSwitches } from '../setup/RuleSwitches.tsx';
import { TablePicker } from '../setup/TablePicker.tsx';
import { NumberField } from '../units/NumberField.tsx';
import { Portrait } from '../units/UnitCard.tsx';
import { Corrections } from './Corrections.tsx';

const PAGES = ['Units', 'Wave', 'Points', 'Rules', 'Table'] as const;

export interface PageProps {
  table: TableHandle<LastStand>;
  /** Takes the action and, if it is allowed, closes the dialog. */
  rule(action: HostAction): void;
}

/** The host's last word on every number. */
export function Referee({ table, onClose }: { table: TableHandle<LastStand>; onClose(): void }): ReactNode {
  const [page, setPage] = useState<(typeof PAGES)[number]>(table.view.units.length > 0 ? 'Units' : 'Wave');
  const rule = (action: HostAction): unknown => table.act(HOST, action).then((taken) => taken && onClose());
  const Page = { Units: Corrections, Wave, Points, Rules, Table: Ground }[page];
  return (
    <Dialog title="Referee" onClose={onClose} wide={page === 'Wave'}>
      <Segmented
        label="What to change"
        unlabelled
        value={page}
        onChange={setPage}
        options={PAGES.map((value) => ({ value, label: value }))}
      />
      <Page table={table} rule={rule} />
      <p className="ls-facts">Every change is written in the log.</p>
    </Dialog>
  );
}

function Wave({ table: { view, content }, rule }: PageProps): ReactNode {
  const [wave, setWave] = useState(view.limits.wave);
  const limits = waveLimits(view.limits.wave, view.players.length, view.difficulty);
  return (
    <>
      <div className="row ls-baseline">
        <NumberField label="Wave" value={wave} min={1} max={MAX_WAVE} onChange={setWave} />
        <Button onClick={() => rule({ type: 'go-to-wave', wave })}>Go to wave {wave}</Button>
        <Button onClick={() => rule({ type: 'redraw' })}>Redraw wave {limits.wave}</Button>
      </div>
      <p className="ls-facts">Heroes go to another wave as they are. Give them more to spend under Points.</p>
      <h3>Or build it by hand</h3>
      <WaveBuilder
        view={{ ...view, limits }}
        content={content}
        deed="Use this wave"
        onDone={(army) => rule({ type: 'redraw', army })}
      />
    </>
  );
}

function Points({ table: { view }, rule }: PageProps): ReactNode {
  const [typed, setTyped] = useState<Record<string, number>>({});
  return view.players.map(({ seat, heroes: [hero], points }, tint) => (
    <div key={seat} className="row ls-baseline">
      {hero && <Portrait unit={hero} side="heroes" tint={tint} />}
      <NumberField
        label={`Points of ${hero?.name}`}
        value={typed[seat] ?? points}
        min={0}
        max={MAX_POINTS}
        onChange={(value) => setTyped({ ...typed, [seat]: value })}
      />
      <Button onClick={() => rule({ type: 'set-points', seat, points: typed[seat] ?? points })}>Set</Button>
    </div>
  ));
}

function Rules({ table: { view }, rule }: PageProps): ReactNode {
  const [settings, setSettings] = useState(view.settings);
  const [difficulty, setDifficulty] = useState(view.difficulty);
  return (
    <>
      <DifficultyPicker difficulty={difficulty} onChange={setDifficulty} />
      <p className="ls-facts">A new difficulty counts from the next wave to be drawn.</p>
      <RuleSwitches settings={settings} onChange={setSettings} />
      <Button look="primary" onClick={() => rule({ type: 'set-rules', settings, difficulty })}>
        Change the rules
      </Button>
    </>
  );
}

function Ground({ table: { view }, rule }: PageProps): ReactNode {
  const [terrain, setTerrain] = useState(view.terrain);
  const fault = hostFault(view, 'set-terrain');
  if (fault) return <p>{fault}</p>;
  return (
    <>
      <TablePicker terrain={terrain} onChange={setTerrain} />
      <Button look="primary" onClick={() => rule({ type: 'set-terrain', terrain })}>
        Play on this table
      </Button>
    </>
  );
}
