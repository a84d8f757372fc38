import type { ReactNode } from 'react';
import { counted, listed } from '../../../engine/text/words.ts';
import type { Companion } from '../../../games/last-stand/companion/index.ts';
import { ASSAULTS, HABITS, TIERS } from '../../../games/last-stand/content/index.ts';
import { LAST_WAVE, type State } from '../../../games/last-stand/model/index.ts';
import { playPreset } from '../../home/playPreset.ts';
import { Button } from '../../kit/Button.tsx';
import { Portrait } from '../units/UnitCard.tsx';
import { Pennant } from './Pennant.tsx';
import { chaptersOf } from './run.ts';
import './siege.css';

/** What a Siege leaves the player with: the tier that it opened, or the habit of the boss that ended it. */
export function Takeaway({ view, unranked }: { view: State; unranked?: boolean | undefined }): ReactNode {
  const { siege, won, wavesCleared } = view;
  if (!siege) return null;
  if (!won) {
    const boss = siege.assault?.boss;
    return (
      boss && (
        <p className="ls-twist" data-kind="boss">
          <strong>Next time you meet {boss.name}:</strong> {HABITS[boss.habit].text}
        </p>
      )
    );
  }
  if (unranked) return null;
  if (wavesCleared < LAST_WAVE) return <p>Some waves were skipped, so no tier is opened.</p>;
  const next = TIERS[siege.tier];
  if (!next) return <p>There is no tier after this one. Someone should see about the roof.</p>;
  return (
    <p className="ls-opened">
      <Pennant tier={siege.tier + 1} />
      <span>
        <strong>
          Tier {siege.tier + 1}, {next.name}, is open.
        </strong>{' '}
        {next.text}
      </span>
    </p>
  );
}

export function RunAtAGlance({ lines }: { lines: readonly { event: Companion['event'] }[] }): ReactNode {
  const chapters = chaptersOf(lines.map(({ event }) => event));
  if (chapters.length === 0) return null;
  return (
    <ol className="ls-run plain-list" aria-label="The siege, wave by wave">
      {chapters.map(({ wave, army, assault: { kind, boss, ward }, bought, rounds, beaten, wardSaved }, place) => {
        const unbeaten = place === chapters.length - 1 ? `Fell in round ${rounds}.` : 'Skipped.';
        const face = boss ?? army.troops[0];
        return (
          <li key={wave} data-kind={kind} data-beaten={beaten}>
            {face && <Portrait unit={face} side="horde" boss={boss !== undefined} />}
            <span className="grow">
              <strong>
                {wave}. {boss?.name ?? army.name}
              </strong>{' '}
              <small>
                {ASSAULTS[kind].name}. {bought.length > 0 && `Bought ${listed([...new Set(bought)])}. `}
                {beaten ? `Beaten in ${counted(rounds, 'round')}.` : unbeaten}
                {ward && beaten && ` ${ward.name} was ${wardSaved ? 'saved' : 'lost'}.`}
              </small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** Someone who has made a stand alone is shown the game that builds to its last wave. */
export function Invitation({ view, playing }: { view: State; playing: boolean }): ReactNode {
  if (view.siege || view.players.length > 1 || !playing) return null;
  return (
    <div className="ls-twist" data-kind="boss">
      <p>Next time, choose your waves, haggle in the market, and meet two bosses.</p>
      <Button onClick={() => playPreset('last-stand', 'siege')}>Face the Siege</Button>
    </div>
  );
}
