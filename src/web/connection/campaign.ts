/** Where the browser keeps Companion's campaign, which never goes to a store. */
export const CAMPAIGN_KEY = 'standfast.companion';

/** Its text, unchecked. */
export function heldCampaign(): string | undefined {
  try {
    return localStorage.getItem(CAMPAIGN_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}
