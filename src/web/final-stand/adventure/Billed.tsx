import envelope from 'icon:envelope';
import gong from 'icon:gong';
import punch from 'icon:high-punch';
import laurels from 'icon:laurels';
import pagoda from 'icon:pagoda';
import dice from 'icon:perspective-dice-six-faces-random';
import talk from 'icon:talk';
import type { ReactNode } from 'react';
import { listed } from '../../../engine/text/words.ts';
import type { AdventureStep, Cue } from '../../../games/final-stand/model/index.ts';
import { Icon } from '../../kit/Icon.tsx';
import './steps.css';

interface Billing {
  icon: string;
  kind: string;
  gist: string;
}

export function billingOf(cue: Cue | AdventureStep): Billing {
  switch (cue.type) {
    case 'doom':
      return { icon: gong, kind: 'The Doom', gist: '' };
    case 'level':
      return { icon: pagoda, kind: 'Level', gist: cue.level.title };
    case 'scene': {
      const gist = cue.speaker ? `${cue.speaker}: ${cue.text}` : cue.text;
      if (cue.approaches.length === 0) return { icon: talk, kind: 'Scene', gist };
      return {
        icon: dice,
        kind: cue.approaches.every(({ skills, stakes }) => stakes && skills.length === 0) ? 'Dilemma' : 'Check',
        gist,
      };
    }
    case 'handout':
      return { icon: envelope, kind: 'Handout', gist: cue.handout };
    case 'fight': {
      const names = cue.opponents.map((each) => (typeof each === 'string' ? each : each.name));
      const gist = cue.strength ? `${listed(names)} (${cue.strength})` : listed(names);
      return { icon: punch, kind: cue.kind === 'major' ? 'Major fight' : 'Fight', gist };
    }
    case 'draft':
      return { icon: laurels, kind: 'The draft', gist: '' };
  }
}

const CONDITIONS = new Map([
  ['won', 'If the last fight was won'],
  ['lost', 'If the last fight was lost'],
  ['passed', 'If the last check was passed'],
  ['failed', 'If the last check was failed'],
]);

export function conditionInWords(when: string): string {
  return CONDITIONS.get(when) ?? `If they chose “${when}”`;
}

/** A step or a cue in one line. */
export function Billed({ cue }: { cue: Cue | AdventureStep }): ReactNode {
  const { icon, kind, gist } = billingOf(cue);
  return (
    <span className="fs-billed" data-step={cue.type}>
      <Icon path={icon} />
      <span>
        <b>{kind}</b> {'when' in cue && cue.when && <i>{conditionInWords(cue.when)}: </i>}
        {gist}
      </span>
    </span>
  );
}
