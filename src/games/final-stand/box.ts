/** All that a table needs to run Final Stand. docs/architecture.md says what each folder holds. */

import type { GameBox } from '../../engine/box.ts';
import { isSlowToAnswer } from './bots/adventure.ts';
import { bots, rules } from './bots/bots.ts';
import { quickFight, rematch, soloStory, withNewcomers } from './bots/computer-gm/presets.ts';
import { memory } from './bots/memory.ts';
import { firstTournament } from './bots/organiser/preset.ts';
import { scoring } from './bots/scoring.ts';
import { builtIn } from './content/content.ts';
import { applyPack } from './content/pack.ts';
import { beltOf } from './content/tournament/belts.ts';
import { actionSchema } from './model/actions.ts';
import type { FinalStand } from './model/game.ts';
import { fighterOf, fightOf, membersOf, partyOf } from './model/lookups.ts';
import { MIGRATIONS } from './model/migrations.ts';
import { inputSchema, type State, stateSchema } from './model/state.ts';
import type { Phase } from './model/story.ts';
import { RUNGS } from './model/tournament.ts';
import { narrator } from './narration/narrator.ts';
import { recapOf } from './narration/recap.ts';
import { errata } from './rules/errata.ts';
import { faults } from './rules/faults.ts';
import { replaceable } from './rules/referee.ts';
import { introduce } from './rules/setup.ts';

export const finalStand: GameBox<FinalStand> = {
  id: 'final-stand',
  rulesVersion: errata.version,
  errata,
  migrations: MIGRATIONS,
  rules,
  schemas: { input: inputSchema, action: actionSchema, state: stateSchema },
  content: (pack) => (pack === undefined ? builtIn : applyPack(pack, builtIn)),
  presets: { quick: quickFight, story: soloStory, tournament: firstTournament },
  bots,
  faults,
  isSlowToAnswer,
  unchanging: new Set(['sheet', 'catalogue', 'adventure', 'shown']),
  isDraw: ({ type }) => type === 'draw-ladder' || type === 'stock-wares',
  isLook: ({ type }) => type === 'dress',
  describe,
  enrol: (sheet, fighter) => (fighter ? { type: 'replace', fighter, sheet } : { type: 'enrol', sheet }),
  mayReplace: (state, seat) => replaceable(state).some(({ id }) => id === seat),
  goOnline: { type: 'simultaneous', on: true },
  withNewcomers,
  rematch,
  memory,
  scoring,
  recap: { of: recapOf, isReadAt: ({ type }) => type === 'recap' },
  narrator,
  introduce,
};

const PROGRESS: Record<Phase, string> = {
  doom: 'the Doom',
  rewards: 'rewards',
  fluff: 'fluff',
  level: 'a level',
  twist: 'the twist',
  draft: 'the draft',
  ended: 'over',
};

function describe(state: State): { title: string; progress: string } {
  const { story, tournament } = state;
  if (tournament?.stage === 'entry') return { title: 'The Tournament', progress: 'Choosing a fighter' };
  if (tournament) {
    const { belt, won } = tournament;
    const bout = `bout ${Math.min(RUNGS, won + 1)} of ${RUNGS}`;
    return {
      title: 'The Tournament',
      progress: `${partyOf(state)[0]?.sheet.name}, ${beltOf(belt).name} belt, ${bout}`,
    };
  }
  if (story) {
    const place = story.phase === 'level' ? story.level?.plan.title : PROGRESS[story.phase];
    const title = story.doom?.title ?? `The tale of ${partyOf(state)[0]?.sheet.name}`;
    return { title, progress: `Session ${story.session}: ${place}` };
  }
  const fight = fightOf(state);
  const billed = ([first = '', ...others]: string[]): string =>
    fighterOf(state, first).sheet.name + (others.length > 0 ? ' and company' : '');
  const round = Math.max(1, ...state.fighters.map(({ rounds }) => rounds));
  return {
    title: `${billed(membersOf(fight, 'party'))} vs ${billed(membersOf(fight, 'opponents'))}`,
    progress: fight.winner ? `Over in round ${round}` : `Round ${round}`,
  };
}
