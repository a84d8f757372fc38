import type { RuleEntry } from '../../engine/narration.ts';
import { CAMPAIGN } from './reference/campaign.ts';
import { CORE } from './reference/core.ts';
import { SPECIAL_RULES } from './reference/special-rules.ts';

export { entryIdOf, ruleText } from './reference/special-rules.ts';

/** An action's type and a kind of terrain are the ids of their entries; `entryIdOf` gives a special rule's. */
export const reference: RuleEntry[] = [...CAMPAIGN, ...CORE, ...SPECIAL_RULES];
