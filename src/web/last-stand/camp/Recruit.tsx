import { type ReactNode, useState } from 'react';
import type { Player } from '../../../games/last-stand/model/state.ts';
import type { Prices, Profile } from '../../../games/last-stand/model/unit.ts';
import { recruitFault } from '../../../games/last-stand/rules/party.ts';
import { costOf } from '../../../games/last-stand/rules/profile.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { SIDEKICK } from '../setup/HeroBuilder.tsx';
import { ProfileEditor, Purse } from '../units/ProfileEditor.tsx';
import { UnitCard } from '../units/UnitCard.tsx';

interface RecruitProps {
  player: Player;
  tint: number;
  prices: Prices;
  onRecruit(profile: Profile): void;
  onClose(): void;
}

/** Builds a sidekick out of a player's saved points. */
export function Recruit({ player, tint, prices, onRecruit, onClose }: RecruitProps): ReactNode {
  const [profile, setProfile] = useState(SIDEKICK);
  const recruit = (): void => {
    onRecruit(profile);
    onClose();
  };
  return (
    <Dialog title="Recruit a sidekick" onClose={onClose} wide draft>
      <div className="ls-builder">
        <div className="panel stack ls-sheet">
          <UnitCard unit={profile} side="heroes" tint={tint} large />
          <Purse spent={costOf(profile, prices)} of={player.points} />
          <Button
            look="primary"
            whyNot={profile.name.trim() ? recruitFault(player, profile, prices) : 'Give it a name.'}
            onClick={recruit}
          >
            Recruit
          </Button>
        </div>
        <ProfileEditor profile={profile} side="heroes" prices={prices} purse={player.points} onChange={setProfile} />
      </div>
    </Dialog>
  );
}
