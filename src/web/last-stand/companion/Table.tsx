import { TokenButton } from '../units/Tokens.tsx';
import './companion.css';
import cog from 'icon:cog';
import { useStore } from '@nanostores/react';
import { type ReactNode, use, useMemo, useState } from 'react';
import { HOST } from '../../../engine/game.ts';
import type { Action, Companion } from '../../../games/last-stand/companion/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { playSound } from '../../kit/sound.ts';
import { Reference } from '../../kit/Term.tsx';
import type { TableHandle } from '../../screens.ts';
import { Rolls } from '../play/Rolls.tsx';
import { useNextFocus, useOnChange } from '../play/useOnChange.ts';
import { WaveTrack } from '../play/WaveTrack.tsx';
import { Checklist } from './Checklist.tsx';
import { Interlude, TheEnd } from './Interlude.tsx';
import { MetricSwitch, metric, remeasured } from './lengths.tsx';
import { useWakeLock } from './useWakeLock.ts';

const PHASES = { camp: Interlude, deployment: Interlude, battle: Checklist, over: TheEnd };

/** The bookkeeping of a campaign that is played with real miniatures. */
export function Table({ table }: { table: TableHandle<Companion> }): ReactNode {
  const { view, turns, lines } = table;
  const { phase } = view;
  const reference = use(Reference);
  const inMetric = useStore(metric);
  const rules = useMemo(
    () => (inMetric ? reference.map((entry) => ({ ...entry, text: remeasured(entry.text) })) : reference),
    [inMetric, reference],
  );
  const awake = useWakeLock();
  const [adjusting, setAdjusting] = useState(false);
  const element = useNextFocus<HTMLFieldSetElement>(`${lines.length} ${turns.length}`);
  useOnChange(phase.type, () => element.current?.closest('.table')?.scrollIntoView());

  const take = async (action: Action): Promise<boolean> => {
    const turn = turns.find(({ decision }) => decision);
    return turn !== undefined && table.act(turn.seat, action);
  };
  // So it is for an onlooker, in a replay, and for everyone while dice are being typed in.
  const readOnly = phase.type !== 'over' && turns.every(({ seat }) => seat === HOST);
  const Phase = PHASES[phase.type];
  return (
    <Reference value={rules}>
      <WaveTrack view={view}>
        <p className="grow">{phase.type === 'battle' && `Round ${phase.round}`}</p>
        <Button small icon={cog} aria-label="Companion settings" onClick={() => setAdjusting(true)} />
      </WaveTrack>
      <fieldset role="none" className="stack ls-companion" ref={element} disabled={readOnly}>
        <Phase table={table} take={take} />
      </fieldset>
      <Latest lines={lines} />
      {adjusting && (
        <Dialog title="Companion settings" onClose={() => setAdjusting(false)}>
          <MetricSwitch />
          <TokenButton table={table} />
          <p className="ls-facts">
            {awake
              ? 'The screen stays on while this page is open.'
              : 'This browser will not keep the screen on here. Most do so only over HTTPS.'}{' '}
            Real dice and exporting are under Menu.
          </p>
          <a className="button" href="#/new/companion">
            Start a new campaign
          </a>
        </Dialog>
      )}
    </Reference>
  );
}

/** What the last roll came to, or what a Siege did without one, for a screen too narrow to have the log in sight. */
function Latest({ lines }: Pick<TableHandle<Companion>, 'lines'>): ReactNode {
  const last = lines.at(-1);
  const latest = lines.filter(
    ({ seq, event, narration }) => seq === last?.seq && narration && !(event.type === 'placed' && event.already),
  );
  const rolled = latest.some(({ rolls }) => rolls.length > 0);
  const news = latest.some(({ event }) => ['placed', 'reinforcements', 'habit', 'morale'].includes(event.type));
  const [dismissed, setDismissed] = useState<string>();
  useOnChange(last?.key, () => rolled && playSound('dice'));
  if (!(rolled || news) || dismissed === last?.key) return null;
  return (
    <section className="ls-report" aria-label="What just happened">
      <Button look="quiet" small aria-label="Hide what just happened" onClick={() => setDismissed(last?.key)}>
        ✕
      </Button>
      {latest.map(({ key, rolls, narration }) => (
        <p key={key} className="ls-told">
          <Rolls rolls={rolls} />
          <span>{narration?.text}</span>
        </p>
      ))}
    </section>
  );
}
