import boots from 'icon:boot-prints';
import shield from 'icon:bordered-shield';
import swords from 'icon:crossed-swords';
import sights from 'icon:crosshair';
import fireball from 'icon:fireball';
import banner from 'icon:flying-flag';
import arrow from 'icon:high-shot';
import sprint from 'icon:sprint';
import type { ReactNode } from 'react';
import { percent } from '../../../engine/text/words.ts';
import { describeLeaps, type Fate, type Plan, type Strike } from '../../../games/last-stand/advice/index.ts';
import { type Action, inches, type State } from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { describe } from '../play/describe.ts';
import type { Planner } from '../play/usePlanner.ts';
import { Outlook } from '../reading/Outlook.tsx';
import './dock.css';

const ICONS: Partial<Record<Action['type'], string>> = {
  charge: swords,
  rush: sprint,
  hunker: shield,
  guard: sights,
  cast: fireball,
  lead: banner,
  place: banner,
};

interface PlanProps {
  view: State;
  plan: Plan;
  label?: string | null;
}

/** What a plan is, its odds, and what it leaves the model open to. */
export function PlanSummary({ view, plan, label }: PlanProps): ReactNode {
  const { action, strikes, move } = plan;
  const leaps = describeLeaps(plan);
  return (
    <>
      <Icon path={ICONS[action.type] ?? (strikes[0]?.kind === 'shot' ? arrow : boots)} size="1.6em" />
      <span className="grow">
        <strong>{label ?? describe(action, view)}</strong>
        {strikes.map((strike) => (
          <StrikeOdds key={strike.kind} strike={strike} />
        ))}
        {action.type === 'lead' && (
          <small>Three dice: each 4+ gives a friend an extra action. Acting first gives them up.</small>
        )}
        {move && move.climb > 0 && <small>The way up or down takes {inches(move.climb)} of this move.</small>}
        {leaps && <small className="ls-warning">{leaps}</small>}
        {move?.difficult && <small>Difficult ground halves this move.</small>}
        {move?.dangerous && <small className="ls-warning">Dangerous ground: a 1 is a wound.</small>}
        <Outlook view={view} plan={plan} />
      </span>
    </>
  );
}

/** It shows its plan on the table while it has the pointer or the focus. */
export function PlanButton({
  planner,
  autoFocus,
  ...summary
}: PlanProps & { planner: Planner; autoFocus?: boolean }): ReactNode {
  const { plan } = summary;
  return (
    <Button
      look="bare"
      className="ls-pick ls-plan"
      data-next
      autoFocus={autoFocus}
      onPointerMove={(event) =>
        event.pointerType === 'mouse' && planner.shown?.action !== plan.action && planner.spotlight(plan)
      }
      onPointerLeave={() => planner.spotlight(null)}
      onFocus={(event) => event.currentTarget.matches(':focus-visible') && planner.spotlight(plan)}
      onBlur={() => planner.spotlight(null)}
      onClick={() => planner.commit(plan.action)}
    >
      <PlanSummary {...summary} />
    </Button>
  );
}

/** "42% kill, 17% stun" */
export function fateLine({ killed, stunned, wounded, frozen }: Fate): string {
  const parts = [
    `${percent(killed)} kill`,
    stunned > 0 && `${percent(stunned)} stun`,
    stunned === 0 && wounded > 0 && `${percent(wounded)} wound`,
    frozen > 0 && `${percent(frozen)} freeze`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function StrikeOdds({ strike: { kind, target, cover, odds } }: { strike: Strike }): ReactNode {
  const fate = target.stunned ? { ...odds.target, stunned: 0 } : odds.target;
  const back = odds.attacker.killed + odds.attacker.wounded > 0;
  return (
    <>
      <span className="ls-odds">
        <span className="ls-odds-bar" aria-hidden="true">
          <span style={{ width: `${100 * fate.killed}%` }} />
          <span style={{ width: `${100 * fate.stunned}%` }} />
        </span>
        {(kind === 'fire' || kind === 'freeze') && 'Spell: '}
        {fateLine(fate)}
        {cover && ', in cover'}
      </span>
      {back && (
        <small>{`${kind === 'charge' && !target.stunned ? 'Strike back' : 'Risk to you'}: ${fateLine(odds.attacker)}`}</small>
      )}
    </>
  );
}
