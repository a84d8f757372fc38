import type { ReactNode } from 'react';
import { percent } from '../../../engine/text/words.ts';
import type { Fate } from '../../../games/last-stand/odds.ts';
import type { Strike } from '../../../games/last-stand/preview/plans.ts';
import './dock.css';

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
      {back && <small>{`${kind === 'charge' ? 'Strike back' : 'Risk to you'}: ${fateLine(odds.attacker)}`}</small>}
    </>
  );
}
