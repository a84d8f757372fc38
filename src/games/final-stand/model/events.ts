import type { GameEvent, Seat } from '../../../engine/game.ts';
import type { Picture } from '../../../engine/picture.ts';
import type { Overrulable } from './actions.ts';
import type { Backdrop, DuelKind, Fighter, FightKind, Side, StandingSource } from './fight.ts';
import type { Ability, Appearance, Grade, Kind, Piles, Rank, Reversal, Skill, Temperament } from './sheet.ts';
import type { Effects, Reckoning } from './stakes.ts';
import type { Doom, Handout, Odds, Reward, Shape, Speaker, Story, Topic, Verdict, Volume } from './story.ts';
import type { Ware } from './tournament.ts';

/** Who someone is, for those who read only events. */
export interface Billing extends Appearance {
  id: string;
  name: string;
  side: Side;
  rank: Rank;
  stereotype: string | null;
  style: string | null;
  form: string | null;
  energy: number;
  temperament?: Temperament;
}

/** The numbers that a fighter holds. */
export type Figures = Pick<
  Fighter,
  'id' | 'energy' | 'full' | 'chi' | 'abilityUses' | 'standing' | 'split' | 'moves' | 'failures'
>;

/** For an event that may change any figure of several fighters: all that each of them holds afterwards. */
type Refigured = { figures?: Figures[] };

/** The player's own telling, if any. */
type Told = { words?: string | undefined };

/**
 * `fighter`, `foe`, `from` and `to` are fighters' ids. A field with the name of one of the `Figures` is what is held
 * afterwards. Those that are optional are always logged, but a saved event may lack them.
 */
export type FightEvent =
  | { type: 'fight-began'; kind: FightKind; backdrop: Backdrop; picture?: Picture; fighters: Billing[] }
  /** Follows `fight-began`. If the GM has read nothing out, the narrator describes the place. */
  | { type: 'fight-introduced'; intro: string }
  /** Its dice are attached. */
  | { type: 'roll-off'; winner: string; over: 'pick' | 'attack' | 'draft' }
  | { type: 'paired'; fighter: string; foe: string }
  | ({ type: 'confidence'; fighter: string; amount: number; energy: number; full?: number } & Told)
  | { type: 'sat-out'; fighter: string }
  | { type: 'haze'; fighter: string; foe: string; dice: Piles }
  | ({ type: 'powered-up'; fighter: string; amount: number; energy: number; chi: number } & Told)
  | ({ type: 'burned'; fighter: string; amount: number; energy: number } & Told)
  | ({
      type: 'resplit';
      fighter: string;
      split: Piles;
      how: 'realign' | 'montage';
      price?: number;
      chi?: number;
    } & Told)
  | ({ type: 'ability'; fighter: string; ability: Ability; energy: number; abilityUses?: number } & Told)
  /** `round` counts the rounds of `fighter`, the character. */
  | { type: 'round-began'; fighter: string; foe: string; round: number }
  /** Up to three rolls are attached, with the purposes "punch", "kick" and "throw". */
  | { type: 'rolled'; fighter: string; dice: Piles; moves: Piles; failures?: Piles }
  | ({
      type: 'stance';
      fighter: string;
      turned: number;
      price?: number;
      moves: Piles;
      failures?: Piles;
      chi: number;
    } & Told)
  | { type: 'initiative'; fighter: string; foe: string }
  | ({
      type: 'attacked';
      fighter: string;
      foe: string;
      technique: string;
      kind: Kind;
      special: boolean;
      damage: number;
      recharge: number;
      improvise: number;
      charge: number;
      flair: number;
      /** The attacker's, after Charge. */
      energy: number;
      chi?: number;
      moves?: Piles;
      /** The moves that the foe holds, if they make no defence against this attack. */
      defenceless?: Piles | null;
    } & Told)
  | { type: 'passed'; fighter: string; forced: boolean }
  /** Its dice are attached, each roll with the defence's name as its purpose. `defence` is the one that told. */
  | ({
      type: 'defended';
      fighter: string;
      foe: string;
      defence: string;
      basic: 'block' | 'jab' | 'dodge' | null;
      stopped: boolean;
      stakeLost: number;
      recharge?: number;
      improvise?: number;
      chi?: number;
      moves?: Piles;
    } & Told)
  /** `fighter` is hit by `foe`. `technique` and `kind` are null for a defence's damage. `dropped` is gang members. */
  | ({
      type: 'hit';
      fighter: string;
      foe: string;
      technique: string | null;
      kind: Kind | null;
      damage: number;
      energy: number;
      dropped: number;
    } & Told)
  | ({ type: 'reversal'; fighter: string; reversal: Reversal } & Refigured)
  | { type: 'discarded'; fighter: string; lost: Piles; moves: Piles }
  /** If Dogged Tenacity raises the fighter, an `ability` event follows. */
  | { type: 'knocked-out'; fighter: string; foe: string }
  | { type: 'round-ended'; fighter: string; foe: string }
  /** `standing` is the sum, and `subtotal` the part of it that is now from this source. */
  | { type: 'standing'; fighter: string; source: StandingSource; amount: number; standing: number; subtotal?: number }
  /** `winners` are fighters' ids, whether standing or not. */
  | ({
      type: 'fight-ended';
      kind: FightKind;
      winner: Side;
      winners: string[];
      how: 'knockout' | 'concession' | 'flight' | 'surrender';
    } & Refigured)
  | ({ type: 'healed'; fighter: string; energy: number } & Refigured)
  | ({ type: 'slain'; fighter: string; foe: string } & Told);

/** What came of an approach with stakes: in prose, in figures, and still to come. */
type Upshot = {
  outcome?: string;
  effects?: Effects;
  later?: Pick<Reckoning, 'when' | 'warning' | 'effects'>;
} & Refigured;

export type StoryEvent =
  | { type: 'session-began'; session: number }
  | { type: 'doom'; doom: Doom }
  | { type: 'tie-in'; fighter: string; text: string; name?: string }
  | { type: 'reward-offered'; seat: Seat; reward: Reward }
  | ({ type: 'reward-vetoed'; seat: Seat } & Told)
  | { type: 'fluff-began' }
  | { type: 'scene'; text: string; speaker?: Speaker }
  | { type: 'part'; fighter: string; line: string; deed: string }
  | ({ type: 'checked'; fighter: string; approach: string; skills: Skill[]; grade: Grade; passed?: boolean } & Upshot)
  /** An approach that took no skill. */
  | ({ type: 'chose'; fighter: string; approach: string } & Upshot)
  /** Comes just before the `fight-began` that it bears on. */
  | ({ type: 'came-due'; text: string; effects: Effects } & Refigured)
  | { type: 'fight-avoided' }
  /** With `to`, it is for that seat and the GM alone. */
  | { type: 'shown'; handout: Handout; to?: Seat }
  /** Its two dice are attached. It has `odds` or a `topic`, and with a topic the question may be empty. */
  | { type: 'oracle'; seat: Seat; question: string; odds?: Odds; topic?: Topic; answer: string }
  | ({ type: 'challenged'; from: string; to: string; kind: DuelKind } & Told)
  | ({ type: 'answered'; from: string; to: string; accepted: boolean } & Told)
  | { type: 'level-began'; level: number; title: string; backdrop: Backdrop; picture?: Picture; shape?: Shape }
  | { type: 'level-introduced'; hook: string; environment: string }
  | { type: 'level-ended'; verdict: Verdict; won: number; lost: number }
  | { type: 'twist'; text: string }
  | { type: 'draft-began'; order: string[] }
  | { type: 'reward-struck'; reward: Reward }
  | ({ type: 'reward-taken'; fighter: string; reward: Reward; choice: string | null } & Told & Refigured)
  | ({ type: 'session-ended'; session: number; score: Story['score'] } & Refigured)
  | ({ type: 'recap'; doom: Doom | null; levels: Story['recap'] } & Refigured);

export type TournamentEvent =
  | ({ type: 'entered'; fighter: Billing; belt: number } & Refigured)
  /** `number` counts from 1. A `fight-began` follows. */
  | { type: 'match-began'; number: number; opponent: string; champion: boolean }
  | ({ type: 'bought'; fighter: string; ware: Ware; split?: Piles } & Refigured)
  | ({ type: 'day-ended'; fighter: string } & Refigured)
  | { type: 'tournament-ended'; fighter: string; belt: number; won: number };

export type TableEvent =
  /** Always the first event. A game that starts from a position may also name `others`: the retired and the fallen. */
  | { type: 'game-began'; volume: Volume; party: Billing[]; others?: Billing[] }
  /** `untimely`: it had a use left, and paid nothing because this was not its moment. */
  | { type: 'claimed'; fighter: string; name: string; amount: number; chi: number; words: string; untimely?: boolean }
  | { type: 'claim-struck'; fighter: string; name: string; amount: number; chi?: number }
  | ({ type: 'enrolled' | 'replaced' | 'sheet-edited'; fighter: Billing } & Refigured)
  | { type: 'dressed'; fighter: Billing }
  | ({ type: 'retired'; fighter: string } & Refigured)
  | ({ type: 'overruled'; fighter: string; what: Overrulable; was: number; value: number } & Refigured)
  | { type: 'score-overruled'; what: Verdict; value: number }
  | { type: 'assigned'; fighter: string; seat: Seat }
  | { type: 'volume'; volume: Volume }
  | { type: 'simultaneous'; on: boolean }
  | { type: 'claims-paced'; on: boolean }
  | ({ type: 'free-roll'; total: number } & Told)
  /** For the GM alone. */
  | { type: 'filed'; what: 'notes' | 'levels' | 'opponents' | 'adventure' | 'bookmark' };

export type Event = (FightEvent | StoryEvent | TournamentEvent | TableEvent) & Pick<GameEvent, 'onlyFor'>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
