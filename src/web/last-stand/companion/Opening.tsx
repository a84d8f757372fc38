import { type ReactNode, useState } from 'react';
import { secret } from '../../../engine/random.ts';
import { beginCampaign, type Campaign } from '../../../games/last-stand/companion/campaign.ts';
import { CONTENT } from '../../../games/last-stand/content/content.ts';
import { DEFAULT_SETTINGS } from '../../../games/last-stand/model/input.ts';
import { Button } from '../../kit/Button.tsx';
import { useCell } from '../../kit/cell.ts';
import { Switch } from '../../kit/controls.tsx';
import { showProblem } from '../../kit/toast.tsx';
import { readyMade } from '../setup/HeroBuilder.tsx';
import { type Foes, Opposition } from '../setup/Opposition.tsx';
import { type Member, Party } from '../setup/Party.tsx';
import { metric, ownDice } from './journal.ts';

interface OpeningProps {
  unreadable: boolean;
  onBegin(campaign: Campaign): void;
  onBack: (() => void) | undefined;
}

export function Opening({ unreadable, onBegin, onBack }: OpeningProps): ReactNode {
  const [party, setParty] = useState<Member[]>([{ entrant: readyMade(CONTENT, 0) }]);
  const [foes, setFoes] = useState<Foes>({ difficulty: 'printed' });
  const [morale, setMorale] = useState(true);
  const begin = (): void => {
    const players = party.map(({ entrant }) => entrant);
    try {
      onBegin(beginCampaign({ seed: secret(8), players, settings: { ...DEFAULT_SETTINGS, morale }, ...foes }, CONTENT));
    } catch (error) {
      showProblem(error);
    }
  };
  return (
    <div className="stack ls-companion-body">
      <h1>Companion mode</h1>
      <p>You bring the table and the miniatures. This page draws the waves, keeps the sheets and does the sums.</p>
      {unreadable && (
        <p className="problem" role="alert">
          The campaign in this browser is damaged, or is from a later Standfast. Beginning a new one replaces it.
        </p>
      )}
      {onBack && <Button onClick={onBack}>Back to the campaign in progress</Button>}
      <Party content={CONTENT} party={party} onChange={setParty} />
      <Opposition content={CONTENT} foes={foes} onChange={setFoes} />
      <div className="row">
        <Switch label="Morale" value={morale} onChange={setMorale} />
        <Switch label="I roll my own dice" value={useCell(ownDice)} onChange={ownDice.set} />
        <Switch label="Centimetres" value={useCell(metric)} onChange={metric.set} />
      </div>
      <div className="ls-begin">
        <Button look="primary" className="display" onClick={begin}>
          Begin the campaign
        </Button>
      </div>
    </div>
  );
}
