import type { Seat } from '../../../engine/game.ts';
import type { DuelKind } from './fight.ts';
import type { Ability, Attack, Defence, Grade, Piles } from './sheet.ts';
import type { Effects } from './stakes.ts';
import type { Claim } from './state.ts';
import type { Reward, Twist, Verdict } from './story.ts';
import type { TournamentDecision } from './tournament.ts';

/** The fighter's ability, when it can be used on this decision: send `ability: true`. */
export interface AbilityOffer {
  name: Ability;
  uses: number;
  /** What it would do here: "+2 damage". */
  effect: string;
}

/** What every decision inside a round has. */
export interface InRound {
  /** Who decides, and against whom. */
  fighter: string;
  foe: string;
  /** The most Chi that Power Up can take now. */
  powerUp: number;
  ability: AbilityOffer | null;
}

/**
 * Answered by `roll`, `sit-out` or `concede`. The dice that the action places are `free`, plus `burn`, plus 2 for
 * Double Team. `previewRoll(view, fighter, action)` gives the dice that would be rolled, or why not.
 */
export interface PrepareDecision extends InRound {
  type: 'prepare';
  /** The dice that are already placed: the split, a gang's shrunken split, or the opponent's three under Drunken Haze. */
  dice: Piles;
  /** Dice that the owner places under Drunken Haze; otherwise 0. */
  free: number;
  /** The amounts that can be burned without a Power Up, 0 included. */
  burns: (0 | 2 | 4)[];
  /** The face that a die of each kind needs to become a move. */
  targets: Piles;
  mayRealign: boolean;
  realignPrice: number;
  maySitOut: boolean;
  mayConcede: boolean;
}

/** One card of the hand. `previewAttack(view, fighter, action)` gives its damage with toggles on, or why not. */
export interface Card {
  /** The `technique` to send. */
  technique: number;
  attack: Attack;
  /** Before boosts; Honest Determination is counted once it is in force. */
  damage: number;
  /** Chi that it costs to use a spent special again; otherwise 0. */
  recharge: number;
  /** Why it cannot be played as it stands, or null. */
  disabled: string | null;
  /** Disabled, but playable with `ability: true` (Experienced Technique). */
  withAbility: boolean;
}

/** Answered by `attack`, `pass` or `sucker-punch`. */
export interface AttackDecision extends InRound {
  type: 'attack';
  hand: Card[];
  /** The most that each boost can take. */
  improvise: number;
  charge: number;
  /** Standing that Flair can still earn in this fight: 0 if none, null if there is no cap. */
  flair: number | null;
  /** The most moves that are worth throwing away for Flair, with one kept for the attack. */
  flairMoves: number;
  maySuckerPunch: boolean;
  /** Why passing is not allowed, or null. */
  noPass: string | null;
  /** The round is over unless the Old Master takes a free attack. */
  lastChance: boolean;
}

/** What is about to land. */
export interface Incoming {
  /** Null for a defence's damage. */
  attack: Attack | null;
  damage: number;
  movesLost: number;
  modifier: number;
  /** The damage that would be left if the ability that softens a hit were used. */
  softened: number;
  /** It would be a KO. */
  lethal: boolean;
}

/** One of the fighter's defences, for mixing by hand. */
export interface DefenceOption {
  /** Its place in the action's `dice`. */
  index: number;
  defence: Defence;
  /** With the attack's modifier counted. */
  need: number;
  /** The most dice that it can take if nothing else is staked. */
  most: number;
  recharge: number;
  disabled: string | null;
}

/** A ready answer: send `{ type: 'defend', dice }`. */
export interface ReadyDefence {
  /** "Block ×2" */
  label: string;
  dice: number[];
  /** The exact chance of stopping the attack. */
  chance: number;
  stake: Piles;
  recharge: number;
}

/** Answered by `defend` or `take`. `previewDefence(view, fighter, action)` gives the odds of any mix, or why not. */
export interface DefendDecision extends InRound {
  type: 'defend';
  incoming: Incoming;
  ready: ReadyDefence[];
  options: DefenceOption[];
  improvise: number;
  /** Which action the offered ability goes with. */
  abilityOn: 'defend' | 'take';
  /** The least Power Up that survives the hit: 0 if it is no KO, null if none would do. */
  toSurvive: number | null;
}

export type FightDecision =
  /** Before a party's fight, so that everyone has the chance of Confidence (an extra). */
  | { type: 'ready'; fighter: string }
  | { type: 'pick'; fighter: string; what: 'opponent' | 'first'; options: string[] }
  /** Place `count` of the Drunken foe's dice. */
  | (InRound & { type: 'haze'; count: number })
  | PrepareDecision
  /** After the roll. `most` failures can be paid for at `price` Chi each, and the ability turns one more. */
  | (InRound & { type: 'stance'; failures: Piles; most: number; price: number })
  | AttackDecision
  | DefendDecision
  /** A hit can no longer be stopped, but Chi or Confident Manner can soften it. Answered by `take`. */
  | (InRound & { type: 'brace'; incoming: Incoming; toSurvive: number | null })
  /** Lose `count` moves; `ways` lists every way. With the ability it is one fewer, from `waysWithAbility`. */
  | (InRound & { type: 'discard'; count: number; ways: Piles[]; waysWithAbility: Piles[] })
  /** KO'd, with Dogged Tenacity to hand. */
  | (InRound & { type: 'rise' });

/** How an approach would go. One with stakes has all that it would do at once: its gain, its cost and its grade's edge. */
export interface Prospect {
  grade: Grade;
  passes?: boolean;
  effects?: Effects;
}

export interface AttemptOption extends Prospect {
  fighter: string;
  approach: number;
}

export interface DraftOption {
  /** The `reward` to send. */
  index: number;
  reward: Reward;
  /** Techniques or skills to apply it to. Empty if there is nothing to choose. */
  choices: string[];
}

/**
 * Where a decision wants text, Hint gives a whole suggested action. Choices for the party (`attempt`, `choose-twist`,
 * `tell-twist`) go to every character but the companions at once, and the first answer stands.
 */
export type StoryDecision =
  | { type: 'doom' }
  /** `names` has the person in each suggestion. */
  | { type: 'tie-in'; suggestions: string[]; names: string[] }
  | { type: 'reward'; suggestions: Reward[]; mayPenalise: boolean }
  /** The GM says what comes next. Each is why that action is not allowed now, or null. `scene` always is. */
  | { type: 'direct'; noLevel: string | null; noFight: string | null; noDraft: string | null }
  /** Answered by `part`. The scene is `view.story.scene`; claims, duels and the montage are extras. */
  | { type: 'scene'; line: string; deed: string }
  /** A skill check or a dilemma. An approach that takes no skill is offered once, for the seat's own character. */
  | { type: 'attempt'; options: AttemptOption[] }
  /** `standing` is what each turn of an official duel would bring. No other kind moves any. */
  | {
      type: 'answer';
      from: string;
      kind: DuelKind;
      standing: Record<'accept' | 'refuse' | 'win' | 'lose', number> | null;
    }
  | { type: 'offer-twists'; verdict: Verdict }
  | { type: 'choose-twist'; verdict: Verdict; options: Twist[]; mayWrite: boolean }
  | { type: 'tell-twist'; twist: Twist }
  | { type: 'strike-reward'; options: DraftOption[] }
  | { type: 'take-reward'; options: DraftOption[] };

export type Decision = FightDecision | StoryDecision | TournamentDecision;

export interface ClaimTerms {
  name: string;
  kind: 'quirk' | 'flourish';
  chi: number;
  /** At 0 it can still be claimed, but pays nothing. */
  left: number;
  uses: number;
  /** Why this is not its moment, or null. Unless claims are paced, it pays all the same. */
  untimely: string | null;
  /** The Chi that claiming it now would bring. */
  pays: number;
}

export interface ClaimOffer extends ClaimTerms {
  /** A line to use or rewrite. */
  suggestion: string;
}

/** What a seat may do besides deciding. Each allows the action of the same type. */
export type Extra =
  | { type: 'power-up'; fighter: string; most: number }
  | { type: 'orders' | 'dress'; fighters: string[] }
  | { type: 'confidence'; most: number }
  | { type: 'claim'; offers: ClaimOffer[] }
  | { type: 'resplit'; price: number }
  | { type: 'challenge'; targets: string[]; kinds: DuelKind[] }
  | { type: 'slay' | 'retire' | 'replace' | 'overrule' | 'edit-sheet'; fighters: string[] }
  | { type: 'assign'; fighters: string[]; seats: Seat[] }
  | { type: 'strike-claim'; claims: Claim[] }
  | { type: 'veto-reward'; seats: Seat[] }
  /** `on` is how it stands. */
  | { type: 'pace-claims'; on: boolean }
  | {
      type:
        | 'meditate'
        | 'part'
        | 'next-session'
        | 'oracle'
        | 'simultaneous'
        | 'volume'
        | 'enrol'
        | 'overrule-score'
        | 'end-fight'
        | 'move-on'
        | 'free-roll'
        | 'recap'
        | 'notes'
        | 'prepare-levels'
        | 'bench'
        | 'show'
        | 'adventure'
        | 'turn-to';
    };

/** What an action would come to, from the same checks that `apply` makes. */
export type Preview<T> = ({ legal: true } & T) | { legal: false; why: string };
export type RollPreview = Preview<{ dice: Piles; free: number; place: Piles; energy: number; chi: number }>;
export type StancePreview = Preview<{ chi: number }>;
export type AttackPreview = Preview<{ cost: number; damage: number; chi: number; lethal: boolean }>;
export type DefencePreview = Preview<{ chance: number; stake: Piles; chi: number }>;
