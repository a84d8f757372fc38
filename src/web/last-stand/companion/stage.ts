import type { Campaign } from '../../../games/last-stand/companion/campaign.ts';
import type { Step } from '../../../games/last-stand/companion/steps.ts';
import type { Content } from '../../../games/last-stand/content/content.ts';
import type { Unit } from '../../../games/last-stand/model/unit.ts';

/** What each stage of a running campaign is given. */
export interface StageProps {
  campaign: Campaign;
  content: Content;
  take(step: Step): void;
  onAfresh(): void;
}

export interface UnitDialogProps extends StageProps {
  unit: Unit;
  onClose(): void;
}
