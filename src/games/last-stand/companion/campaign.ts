import { z } from 'zod';
import { FastDice } from '../../../engine/dice/fast.ts';
import { Random } from '../../../engine/random.ts';
import type { Content } from '../content/content.ts';
import { INCH, inches } from '../geometry/measure.ts';
import { MAX_HORDE } from '../model/army.ts';
import type { Input } from '../model/input.ts';
import { stateSchema } from '../model/state.ts';
import { EDGES } from '../model/terrain.ts';
import { idSchema, type Unit, unitSchema } from '../model/unit.ts';
import { muster, setup } from '../rules/campaign.ts';
import { Play } from '../rules/play.ts';
import { mustTestMorale, steadiest } from '../rules/rounds.ts';
import { waveFor } from '../waves/draw.ts';

export const FORMAT = 1;

/** A campaign played with real miniatures. It keeps the game's own state, in which nobody's position means anything. */
export const campaignSchema = z.object({
  format: z.literal(FORMAT),
  game: stateSchema,
  /** Where each quarter of the horde comes on. A null edge is the heroes' choice. */
  groups: z.array(z.object({ units: z.array(idSchema).max(MAX_HORDE), edge: z.enum(EDGES).nullable() })),
  /** Taken off the table this wave, and kept so that a slip can be put right. */
  fallen: z.array(unitSchema),
});
export type Campaign = z.infer<typeof campaignSchema>;

export function beginCampaign(input: Omit<Input, 'terrain'>, content: Content): Campaign {
  // Setting up rolls nothing.
  const dice = new FastDice(new Random(input.seed));
  const game = setup({ ...input, terrain: { name: 'Your own table', theme: 'village', pieces: [] } }, content, dice);
  muster(new Play(game, dice, undefined), waveFor(game, content));
  return { format: FORMAT, game, groups: [], fallen: [] };
}

export function sideOf({ game }: Campaign, side: Unit['side']): Unit[] {
  return game.units.filter((unit) => unit.side === side);
}

/** Whether ending the round now calls for the horde's test. */
export function isMoraleDue(campaign: Campaign): boolean {
  const { phase, settings } = campaign.game;
  return phase.type === 'battle' && settings.morale && mustTestMorale(sideOf(campaign, 'horde'), phase.hordeSize);
}

/** Who will take that test. A stunned enemy that has still to act will be on its feet by then. */
export function moraleTester(campaign: Campaign): Unit | undefined {
  return steadiest(sideOf(campaign, 'horde').map((unit) => ({ ...unit, stunned: unit.stunned && unit.activated })));
}

const CENTIMETRES_PER_INCH = 2.54;

export function lengthIn(metric: boolean, length: number): string {
  return metric ? `${Math.round((2 * CENTIMETRES_PER_INCH * length) / INCH) / 2} cm` : inches(length);
}

/** Rewrites every length in a sentence, to the nearest half centimetre. */
export function inCentimetres(text: string): string {
  return text.replace(/(\d+(?:\.\d+)?)["″]/g, (_, length) => lengthIn(true, Number(length) * INCH));
}
