/** Putting rewards up, and what each kind does to a sheet. */

import { must, refuse } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { apportion } from '../characters/piles.ts';
import { replaceSheet } from '../fight/fighter.ts';
import type { Play } from '../fight/play.ts';
import type { ActionOf } from '../model/actions.ts';
import { MAX_ACTION, MAX_ATTACKS, MAX_DEFENCES, MAX_ENERGY } from '../model/bounds.ts';
import type { Fighter } from '../model/fight.ts';
import { type Attack, type Sheet, SKILLS, SOURCES } from '../model/sheet.ts';
import { GM } from '../model/state.ts';
import type { Reward, Story } from '../model/story.ts';
import { COUNTED_REWARDS } from '../model/story.ts';

const LEAST = { energy: 5, action: 3 };
const MOST_DAMAGE = 99;

export function offerReward({ log }: Play, story: Story, seat: Seat, reward: Reward): void {
  if (reward.amount < 0 && seat !== GM) refuse('Only the GM may put up a penalty.');
  if (COUNTED_REWARDS.includes(reward.kind) && reward.amount === 0) refuse('Say how much the reward gives.');
  if (reward.kind === 'other' && reward.text.trim() === '') refuse('Say what the reward is.');
  story.rewardsDue = story.rewardsDue.filter((due) => due !== seat);
  story.rewards.push({ by: seat, reward });
  log?.({ type: 'reward-offered', seat, reward });
}

export function vetoReward({ log }: Play, story: Story, { seat, words }: ActionOf<'veto-reward'>): void {
  if (seat === GM || story.rewards.every(({ by }) => by !== seat)) refuse('That player has put up no reward.');
  story.rewards = story.rewards.filter(({ by }) => by !== seat);
  story.rewardsDue.push(seat);
  log?.({ type: 'reward-vetoed', seat, words });
}

/** What a reward can be applied to, each with the sheet that would result. Empty if there is nothing to choose. */
export function rewardChoices(story: Story, sheet: Sheet, { kind, amount }: Reward): Map<string, Sheet> {
  const { attacks, defences, skills } = sheet;
  const withAttack = (old: Attack, change: Partial<Attack>): [string, Sheet] => [
    old.name,
    { ...sheet, attacks: attacks.map((attack) => (attack === old ? { ...old, ...change } : attack)) },
  ];
  switch (kind) {
    case 'damage': {
      const after = ({ damage, special }: Attack): number => clamp(damage + amount, special ? 0 : 1, MOST_DAMAGE);
      const changed = attacks.filter((attack) => after(attack) !== attack.damage);
      return new Map(changed.map((attack) => withAttack(attack, { damage: after(attack) })));
    }
    case 'cheaper':
      return new Map([
        ...attacks.filter(({ cost }) => cost > 1).map((attack) => withAttack(attack, { cost: attack.cost - 1 })),
        ...defences
          .filter(({ stake }) => stake > 1)
          .map((old): [string, Sheet] => [
            old.name,
            { ...sheet, defences: defences.map((each) => (each === old ? { ...old, stake: old.stake - 1 } : each)) },
          ]),
      ]);
    case 'special': {
      const isNew = ({ name }: { name: string }): boolean =>
        [...attacks, ...defences].every((own) => own.name !== name);
      const newAttacks = attacks.length < MAX_ATTACKS ? story.catalogue.attacks.filter(isNew) : [];
      const newDefences = defences.length < MAX_DEFENCES ? story.catalogue.defences.filter(isNew) : [];
      return new Map([
        ...newAttacks.map((attack): [string, Sheet] => [attack.name, { ...sheet, attacks: [...attacks, attack] }]),
        ...newDefences.map((guard): [string, Sheet] => [guard.name, { ...sheet, defences: [...defences, guard] }]),
      ]);
    }
    case 'skill':
      return new Map(
        SOURCES.flatMap((source) =>
          SKILLS.filter((skill) => !skills[source].includes(skill)).map((skill): [string, Sheet] => [
            `${skill} (${source})`,
            { ...sheet, skills: { ...skills, [source]: [...skills[source], skill] } },
          ]),
        ),
      );
    default:
      return new Map();
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Returns what the reward was applied to, if it takes a choice. */
export function grantReward(
  story: Story,
  character: Fighter,
  reward: Reward,
  choice: string | undefined,
): string | null {
  const { sheet } = character;
  const { kind, amount } = reward;
  const choices = rewardChoices(story, sheet, reward);
  if (choices.size > 0) {
    replaceSheet(
      character,
      choices.get(choice ?? '') ?? refuse('Choose one of the things that this reward applies to.'),
    );
    return must(choice);
  }
  if (kind === 'chi') story.chiWon.push({ fighter: character.id, amount });
  else if (kind === 'energy') {
    const energy = clamp(sheet.energy + amount, Math.min(LEAST.energy, sheet.energy), MAX_ENERGY);
    replaceSheet(character, { ...sheet, energy });
  } else if (kind === 'action') {
    const action = clamp(sheet.action + amount, Math.min(LEAST.action, sheet.action), MAX_ACTION);
    replaceSheet(character, { ...sheet, action, split: apportion(action, character.split) });
  }
  return null;
}
