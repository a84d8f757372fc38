/** Earning Chi, with quirks and flourishes. */

import { clamp } from '../../../../engine/clamp.ts';
import { refuse } from '../../../../engine/errors.ts';
import { Random } from '../../../../engine/random.ts';
import { noSuch } from '../../../../engine/text/words.ts';
import { CHALLENGE, claimLines, momentOf, type Occasion, occasionsFor } from '../../content/story/claims.ts';
import { FIRST_CLAIM_LINES } from '../../content/story/claims-version-1.ts';
import { dealt, freshestFirst, markOfCard, nth } from '../../content/story/dealing.ts';
import { MAX_CLAIMED, MAX_FIGURE } from '../../model/bounds.ts';
import type { ClaimOffer, ClaimTerms } from '../../model/decisions.ts';
import type { Fighter } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { boutOf, fighterOf, fightOn, isDuel, isHurt, levelsThisSession, placeOf } from '../../model/lookups.ts';
import type { Claimable } from '../../model/sheet.ts';
import { MAX_RECENT_CLAIMS, type State } from '../../model/state.ts';
import { errata } from '../errata.ts';
import { noteSaid } from './told.ts';

/** The quirks that are timely before a game session's first level is over. Each level makes room for one more. */
const EARLY_QUIRKS = 2;
const PACED = 'the computer GM pays a claim only at its moment';

function usesLeft(character: Fighter, { name, uses }: Claimable): number {
  return Math.max(0, uses - character.claimed.filter((claimed) => claimed === name).length);
}

function occasionsNow(state: State, character: Fighter): Partial<Record<Occasion, boolean>> {
  const fight = fightOn(state);
  if (!fight) return { scene: Boolean(state.story?.scene) };
  const { id, down, rounds, hurtBy } = character;
  if (down || !fight.party.includes(id)) return {};
  const bout = boutOf(fight, character);
  const step = bout?.asked === id ? bout.step : null;
  const pause = fight.unready.includes(id);
  return {
    pause,
    'stand-off': pause || (step === 'prepare' && rounds === 0),
    round: step === 'prepare',
    breather: step === 'prepare' && rounds > 0,
    blow: step === 'attack',
    threat: step === 'defend' || step === 'brace',
    beating: hurtBy.length > 0 && isHurt(character),
  };
}

/** A player can call any number of these, and each would bring new moments. */
export function isStoryDuel(state: State): boolean {
  const fight = fightOn(state);
  return Boolean(state.story && fight && isDuel(fight));
}

function whyNotNow(state: State, character: Fighter, kind: ClaimOffer['kind'], name: string): string | null {
  if (isStoryDuel(state)) return 'In a story, a duel pays no claims.';
  const now = occasionsNow(state, character);
  if (!occasionsFor(kind, name).some((occasion) => now[occasion])) return `Its moment is ${momentOf(kind, name)}.`;
  if (character.justClaimed) return 'One claim pays in each round, scene or pause.';
  if (kind === 'flourish' || !state.story) return null;
  const played = character.claimed.filter((each) => character.sheet.quirks.some((quirk) => quirk.name === each));
  return played.length < EARLY_QUIRKS + levelsThisSession(state.story)
    ? null
    : 'The next quirk pays once another level has been played.';
}

/** A round, a scene or a pause is over, so another claim is timely. */
export function allowClaim(fighter: Fighter): void {
  if (fighter.justClaimed) fighter.justClaimed = false;
}

/** A table of people sees to it that a claim fits its moment. Where the computer is GM, the rules do. */
export function pacesClaims({ settings, gm }: State): boolean {
  return (settings.pacedClaims ?? gm === 'computer') && errata.inForce(PACED);
}

export function claimOffers(state: State, character: Fighter): ClaimOffer[] {
  return claimTerms(state, character).map((terms) => ({
    ...terms,
    suggestion: suggestedClaim(state, character, terms),
  }));
}

/** What each claim would pay. Finding a line for each takes far longer, so a bot looks for one only when it claims. */
export function claimTerms(state: State, character: Fighter): ClaimTerms[] {
  const paced = pacesClaims(state);
  const offer = (kind: ClaimOffer['kind'], claimable: Claimable): ClaimTerms => {
    const { name, chi } = claimable;
    const left = usesLeft(character, claimable);
    const untimely = whyNotNow(state, character, kind, name);
    const pays = left === 0 || (paced && untimely) ? 0 : chi;
    return { ...claimable, kind, left, untimely, pays };
  };
  return [
    ...character.sheet.quirks.map((quirk) => offer('quirk', quirk)),
    ...state.flourishes.filter(({ name }) => name !== CHALLENGE).map((flourish) => offer('flourish', flourish)),
  ];
}

export function claim(context: RuleContext, character: Fighter, name: string, words: string): void {
  if (name === CHALLENGE) refuse('Challenge pays when you call another character to an official duel.');
  const offers = claimTerms(context.state, character);
  const names = offers.map((offer) => offer.name);
  const offer = offers.find((each) => each.name === name) ?? refuse(noSuch('quirk or flourish', name, names));
  if (offer.pays > 0 && errata.inForce(PACED)) character.justClaimed = true;
  pay(context, character, offer, words.trim() || suggestedClaim(context.state, character, offer));
}

export function claimChallenge(context: RuleContext, character: Fighter): void {
  const flourish = context.state.flourishes.find(({ name }) => name === CHALLENGE);
  if (!flourish || !context.state.settings.claims) return;
  const left = usesLeft(character, flourish);
  pay(context, character, { name: CHALLENGE, left, pays: left > 0 ? flourish.chi : 0 }, '');
}

/** A claim that pays nothing is still told, and keeps its use. */
function pay(
  { state, log }: RuleContext,
  character: Fighter,
  { name, left, pays: amount }: Pick<ClaimOffer, 'name' | 'left' | 'pays'>,
  words: string,
): void {
  if (amount > 0) {
    gainChi(character, amount);
    character.claimed = [...character.claimed, name].slice(-MAX_CLAIMED);
    const made = { id: ++state.claimsMade, fighter: character.id, name, chi: amount, words };
    state.claims = [...state.claims, made].slice(-MAX_RECENT_CLAIMS);
  }
  if (state.story) noteSaid(state.story, words);
  const untimely = amount === 0 && left > 0;
  log?.({ type: 'claimed', fighter: character.id, name, amount, chi: character.chi, words, untimely });
}

/** Takes back whatever of the Chi is still held, and returns the use. */
export function strikeClaim({ state, log }: RuleContext, id: number): void {
  const struck = state.claims.find((each) => each.id === id) ?? refuse('That is not one of the latest claims.');
  const character = fighterOf(state, struck.fighter);
  const amount = Math.min(character.chi, struck.chi);
  const place = character.claimed.indexOf(struck.name);
  character.chi -= amount;
  allowClaim(character);
  character.claimed = character.claimed.filter((_, index) => index !== place);
  state.claims = state.claims.filter((other) => other !== struck);
  log?.({ type: 'claim-struck', fighter: character.id, name: struck.name, amount, chi: character.chi });
}

export function suggestedClaim(state: State, character: Fighter, { name, left }: ClaimTerms): string {
  const line = errata.inForce('a story remembers')
    ? freshestLine(state, character, name)
    : lineByTurn(state, name, left + 2 * placeOf(character.id));
  return line ?? `Lives up to a reputation for ${name.toLowerCase()}.`;
}

/** Outside a story, all that is remembered is the latest claims. */
function freshestLine(state: State, { sheet }: Fighter, name: string): string | undefined {
  const { story, claims, opponentsMet } = state;
  const lines = claimLines(name, !story || fightOn(state) ? 'fight' : story.phase === 'level' ? 'level' : 'fluff');
  if (story) return dealt(story, lines, sheet.name)[0];
  const told = claims.map(({ words }) => markOfCard(words)).join('');
  return freshestFirst(lines, { told }, sheet.name + opponentsMet)[0];
}

function lineByTurn({ story }: State, name: string, turn: number): string | undefined {
  const lines = FIRST_CLAIM_LINES.get(name);
  return lines && nth(story ? new Random(`${story.seed}/${name}`).shuffled(lines) : lines, turn);
}

export function gainChi(fighter: Fighter, amount: number): void {
  fighter.chi = clamp(fighter.chi + amount, 0, MAX_FIGURE);
}
