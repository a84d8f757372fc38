import back from 'icon:anticlockwise-rotation';
import cog from 'icon:cog';
import { type ReactNode, use, useMemo, useState } from 'react';
import { Random, secret } from '../../../engine/random.ts';
import { attempt, type Report } from '../../../games/last-stand/companion/attempt.ts';
import { type Campaign, inCentimetres } from '../../../games/last-stand/companion/campaign.ts';
import type { Step } from '../../../games/last-stand/companion/steps.ts';
import { CONTENT } from '../../../games/last-stand/content/content.ts';
import { Button } from '../../kit/Button.tsx';
import { useCell } from '../../kit/cell.ts';
import { Switch } from '../../kit/controls.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { useShortcuts } from '../../kit/shortcut.ts';
import { playSound } from '../../kit/sound.ts';
import { Reference } from '../../kit/Term.tsx';
import { showProblem } from '../../kit/toast.tsx';
import { useNextFocus } from '../play/useNextFocus.ts';
import { WaveTrack } from '../play/WaveTrack.tsx';
import { Checklist } from './Checklist.tsx';
import { DieRequest, Reports } from './Dice.tsx';
import { Interlude, TheEnd } from './Interlude.tsx';
import { journal, keepPages, metric, ownDice, type Page, pagesOf } from './journal.ts';
import { Opening } from './Opening.tsx';
import { useWakeLock } from './useWakeLock.ts';
import './companion.css';

export interface StageProps {
  campaign: Campaign;
  take(step: Step): void;
  onAfresh(): void;
}

/** The bookkeeping of a campaign that is played with real miniatures. */
export function Companion(): ReactNode {
  const stored = useCell(journal);
  const pages = useMemo(() => pagesOf(stored), [stored]);
  const reference = use(Reference);
  const inMetric = useCell(metric);
  const rules = useMemo(
    () => (inMetric ? reference.map((entry) => ({ ...entry, text: inCentimetres(entry.text) })) : reference),
    [inMetric, reference],
  );
  const [afresh, setAfresh] = useState(false);
  const page = pages?.at(-1);
  const begin = (campaign: Campaign): void => {
    keepPages([...(pages ?? []), { campaign, report: [] }]);
    setAfresh(false);
    scrollTo(0, 0);
  };
  return (
    <Reference value={rules}>
      <div className="ls-companion" data-game="last-stand">
        {pages && page && !afresh ? (
          <Running pages={pages} page={page} onAfresh={() => setAfresh(true)} />
        ) : (
          <Opening unreadable={!pages} onBegin={begin} onBack={page && (() => setAfresh(false))} />
        )}
      </div>
    </Reference>
  );
}

interface Pending {
  step: Step;
  faces: number[];
}

function Running({ pages, page, onAfresh }: { pages: Page[]; page: Page; onAfresh(): void }): ReactNode {
  const { campaign, report } = page;
  const { game } = campaign;
  const [inMetric, rollsOwn, awake] = [useCell(metric), useCell(ownDice), useWakeLock()];
  const [pending, setPending] = useState<Pending | null>(null);
  const [adjusting, setAdjusting] = useState(false);
  const [steps, setSteps] = useState(0);
  const element = useNextFocus<HTMLDivElement>(`${steps}`);

  const record = (next: Campaign, told: Report[]): void => {
    if (told.some(({ rolls }) => rolls.length > 0)) playSound('dice');
    if (next.game.phase.type !== game.phase.type) scrollTo(0, 0);
    keepPages([...pages, { campaign: next, report: told }]);
    setSteps(steps + 1);
  };
  const run = (step: Step, faces: number[], rollsTheRest: boolean): void => {
    const random = new Random(secret());
    try {
      const result = attempt(
        campaign,
        step,
        CONTENT,
        (die) => faces[die] ?? (rollsTheRest ? random.between(1, 6) : undefined),
      );
      setPending('wanted' in result ? { step, faces } : null);
      if ('campaign' in result) record(result.campaign, result.report);
    } catch (error) {
      showProblem(error);
    }
  };
  const undo = (): unknown => pages.length > 1 && keepPages(pages.slice(0, -1));
  useShortcuts({ u: undo });
  const sofar = pending && attempt(campaign, pending.step, CONTENT, (die) => pending.faces[die]);
  const Stage = { camp: Interlude, deployment: Interlude, battle: Checklist, over: TheEnd }[game.phase.type];

  return (
    <>
      <h1 className="visually-hidden">Companion mode</h1>
      <WaveTrack view={game}>
        <p className="grow">{game.phase.type === 'battle' && `Round ${game.phase.round}`}</p>
        <Button small icon={back} whyNot={pages.length < 2 && 'There is nothing to undo.'} onClick={undo}>
          Undo
        </Button>
        <Button small icon={cog} aria-label="Companion settings" onClick={() => setAdjusting(true)} />
      </WaveTrack>
      <div className="stack ls-companion-body" ref={element}>
        <Stage campaign={campaign} take={(step) => run(step, [], !rollsOwn)} onAfresh={onAfresh} />
      </div>
      <div className="ls-report" role="log" aria-label="What just happened">
        <Reports report={report} />
      </div>
      {pending && sofar && 'wanted' in sofar && (
        <DieRequest
          campaign={campaign}
          wanted={sofar.wanted}
          report={sofar.report}
          onFace={(face) => run(pending.step, [...pending.faces, face], false)}
          onRest={() => run(pending.step, pending.faces, true)}
          onClose={() => setPending(null)}
        />
      )}
      {adjusting && (
        <Dialog title="Companion settings" onClose={() => setAdjusting(false)}>
          <Switch
            label="I roll my own dice"
            hint="You are told what to roll, and tap what comes up."
            value={rollsOwn}
            onChange={ownDice.set}
          />
          <Switch label="Centimetres" value={inMetric} onChange={metric.set} />
          <p className="ls-facts">
            {awake
              ? 'The screen stays on while this page is open.'
              : 'This browser will not keep the screen on here. Most do so only over HTTPS.'}{' '}
            The campaign is kept in this browser.
          </p>
          <Button onClick={onAfresh}>Start a new campaign</Button>
        </Dialog>
      )}
    </>
  );
}
