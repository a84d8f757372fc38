import type { Scoring } from '../../../engine/box.ts';
import type { Action } from '../model/actions.ts';
import type { FinalStand } from '../model/game.ts';
import { partyOf, standingOf } from '../model/lookups.ts';

const OVERRULES: readonly Action['type'][] = ['overrule', 'overrule-score', 'edit-sheet', 'assign', 'end-fight'];

export const scoring: Scoring<FinalStand> = {
  showing(state) {
    const { story, tournament } = state;
    const [first] = partyOf(state);
    const shown = { hero: first?.sheet.name ?? '', level: 1, spare: first ? standingOf(first) : 0 };
    if (tournament) return { ...shown, mode: 'tournament', level: tournament.belt, score: tournament.won };
    return story ? { ...shown, mode: 'story', score: story.score.players } : { ...shown, mode: 'fight', score: 0 };
  },
  helpIn({ type }) {
    if (type === 'enrol' || type === 'replace') return 'company';
    return OVERRULES.includes(type) ? 'overrule' : null;
  },
  asPlayed: (input, { tournament }) =>
    input.mode === 'tournament' && tournament ? { ...input, belt: tournament.belt } : input,
};
