import { type ReactNode, use, useDeferredValue, useMemo } from 'react';
import { must } from '../../engine/errors.ts';
import { HOST } from '../../engine/game.ts';
import { counted } from '../../engine/text/words.ts';
import { TIERS } from '../../games/last-stand/content/index.ts';
import { inches, type LastStand, type State, sideOf } from '../../games/last-stand/model/index.ts';
import { Guided } from '../kit/guided.ts';
import { useShortcuts } from '../kit/shortcut.ts';
import { playSound } from '../kit/sound.ts';
import type { TableHandle } from '../screens.ts';
import { Board } from './board/Board.tsx';
import { Floating } from './board/Floating.tsx';
import { Camp } from './camp/Camp.tsx';
import { AimCard } from './dock/AimCard.tsx';
import { Dock } from './dock/Dock.tsx';
import { EdgeGlow, Effects, Pings, Tracks } from './play/Effects.tsx';
import { Fanfare } from './play/Fanfare.tsx';
import { Models } from './play/Models.tsx';
import { Caption, OutOfFrame } from './play/Overlays.tsx';
import { GuardLine, PlanLines, PlanMarks, Reach } from './play/Planning.tsx';
import { soundOf, subjectOf } from './play/playback.ts';
import { standingOn } from './play/staging.ts';
import { useOnChange } from './play/useOnChange.ts';
import { usePlanner } from './play/usePlanner.ts';
import { useTools } from './play/useTools.tsx';
import { WaveTrack } from './play/WaveTrack.tsx';
import { Referee } from './referee/Referee.tsx';
import { Lookout } from './siege/Lookout.tsx';
import './play/table.css';

export function Table({ table }: { table: TableHandle<LastStand> }): ReactNode {
  const { view, beat, turns, outcome } = table;
  useOnChange(beat?.key, () => {
    const sound = beat && soundOf(beat.event);
    if (sound) playSound(sound);
  });

  const mustering = turns.some(({ decision }) => decision?.type === 'muster');
  // A ward takes its place before any event says that the camp has broken up.
  const inCamp = view.phase.type === 'camp' && !view.units.some(({ ward }) => ward);
  const camping = inCamp && (view.limits.wave > 1 || view.settings.personAsHorde || view.siege);
  // A lesson ends with its wave.
  const resting = use(Guided) && inCamp;
  return (
    <div className="ls-table">
      <div>
        <WaveTrack view={view}>
          <p className="grow">{progressOf(view)}</p>
          {turns.some(({ seat }) => seat === HOST) && <Referee table={table} />}
        </WaveTrack>
        <Lookout view={view} />
      </div>
      {(camping || mustering) && !outcome && !resting ? (
        <Camp table={table} />
      ) : (
        <Battlefield table={resting ? { ...table, turns: [] } : table} />
      )}
    </div>
  );
}

function Battlefield({ table }: { table: TableHandle<LastStand> }): ReactNode {
  const { view, beat } = table;
  const planner = usePlanner(table);
  const tools = useTools(table);
  const { prompt, prompts, aim, pinned, via } = planner;
  // The shading takes the longest to work out, so the rest of a new decision does not wait for it.
  const shaded = useDeferredValue(prompt);
  const edges =
    view.phase.type === 'deployment' && view.phase.step === 'edges'
      ? new Set(view.phase.groups.flatMap(({ edge }) => edge ?? []))
      : [];
  const standing = useMemo(() => standingOn(view), [view]);
  const subject = subjectOf(table, planner);
  const floats = aim?.by === 'mouse' && (aim.unit || aim.plans.length > 0 || aim.objections.length > 0);

  useShortcuts({
    escape() {
      planner.cancel();
      tools.putDown();
    },
    n: () => planner.choose(prompts[((prompt ? prompts.indexOf(prompt) : 0) + 1) % prompts.length]?.unit.id ?? ''),
  });

  const overlay = (
    <>
      <OutOfFrame view={view} onChoose={planner.inspect} />
      {tools.caption ? (
        <p className="ls-caption" role="status">
          {tools.caption}
        </p>
      ) : (
        <Caption table={table} action={subject.points} />
      )}
      <Fanfare table={table} action={view.phase.type === 'battle' ? subject.points : standing.map(({ at }) => at)} />
      {floats && (
        <Floating
          at={(!aim.unit && aim.plans[0]?.after.at) || aim.at}
          shun={[...view.units.map(({ at }) => at), ...(aim.plans[0]?.route ?? [])]}
          beside={pinned || aim.unit !== undefined}
          live={pinned}
        >
          <AimCard view={view} planner={planner} aim={aim} />
        </Floating>
      )}
    </>
  );
  return (
    <div className="ls-battlefield">
      <Board
        terrain={view.terrain}
        hand={tools.hand ?? planner.hand}
        subject={subject}
        standing={standing}
        tools={tools.buttons}
        overlay={overlay}
      >
        {[...edges].map((edge) => (
          <EdgeGlow key={edge} edge={edge} />
        ))}
        {prompt && shaded === prompt && <Reach view={view} prompt={prompt} via={via.length > 0 ? via : undefined} />}
        {beat && <Tracks beat={beat} view={view} />}
        {table.turns.map(
          ({ seat, decision }) =>
            decision?.type === 'guard-shot' && <GuardLine key={seat} view={view} ids={decision} />,
        )}
        <PlanLines view={view} planner={planner} />
        <Models view={view} beat={beat} />
        <PlanMarks view={view} planner={planner} />
        {beat && <Effects beat={beat} view={view} />}
        {tools.marks}
        <Pings pings={table.pings} />
      </Board>
      <Dock table={table} planner={planner} />
    </div>
  );
}

function progressOf(view: State): string {
  const { phase, closingIn, terrain, siege } = view;
  if (phase.type === 'deployment') return 'Setting up';
  if (siege?.gate) return '';
  if (phase.type !== 'battle') return siege ? must(TIERS[siege.tier - 1]).name : terrain.name;
  const left = counted(sideOf(view, 'horde').length, 'enemy', 'enemies');
  return [`Round ${phase.round}`, left, closingIn > 0 && `closing in by ${inches(closingIn)}`]
    .filter(Boolean)
    .join(' · ');
}
