import type { Bot } from '../../../engine/bot.ts';
import type { GameBox } from '../../../engine/box.ts';
import { must } from '../../../engine/errors.ts';
import type { Narrator } from '../../../engine/narration.ts';
import { randomBot } from '../../../engine/play.ts';
import { scoring } from '../bots/scoring.ts';
import { firstSiege, memory } from '../bots/siege-preset.ts';
import { isLook, lastStand, rematch, withNewcomers } from '../box.ts';
import { narrator as boardNarrator, corrections, introduce } from '../narration/index.ts';
import { mayReplace } from '../rules/host.ts';
import { faults, rules } from './game.ts';
import { actionSchema, type Companion, campaignSchema, inputSchema, migrations } from './model.ts';

/** The computer decides only waves and wares, for which there is one candidate. */
const bot: Bot<Companion> = (...asked) => ({ action: randomBot(rules)(...asked).action, reason: '' });

const { rulesVersion, errata, content, describe, enrol } = lastStand;

export const companion: GameBox<Companion> = {
  id: 'companion',
  atRealTable: true,
  rulesVersion,
  errata,
  content,
  describe,
  enrol,
  isLook,
  mayReplace,
  introduce,
  rules,
  schemas: { input: inputSchema, action: actionSchema, state: campaignSchema },
  migrations,
  presets: { quick: must(lastStand.presets.quick), siege: firstSiege },
  memory,
  scoring,
  withNewcomers,
  rematch,
  bots: { random: bot, greedy: bot, standard: bot, expert: bot },
  faults,
  narrator,
};

function narrator(): Narrator<Companion['event']> {
  let tell = boardNarrator();
  return (event) => {
    if (event.type === 'named') tell = boardNarrator(event.names);
    switch (event.type) {
      case 'named':
      case 'redrawn':
        return null;
      case 'recalled':
        return { text: event.text };
      case 'corrected':
        return { text: `${event.unit.name}: ${corrections(event)}.`, tone: 'quiet' };
      default:
        return tell(event);
    }
  };
}
