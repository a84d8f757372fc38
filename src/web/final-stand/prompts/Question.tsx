import type { ReactNode } from 'react';
import type { Decision } from '../../../games/final-stand/types.ts';
import { Attack } from './fight/Attack.tsx';
import { Brace, Defend } from './fight/Defend.tsx';
import { Discard, Haze, Rise, Stance } from './fight/interludes.tsx';
import { Pick, Ready } from './fight/opening.tsx';
import { Prepare } from './fight/Prepare.tsx';
import { Direct } from './story/Direct.tsx';
import { DoomPrompt, TieIn } from './story/opening.tsx';
import { PutUpReward, StrikeReward, TakeReward } from './story/rewards.tsx';
import { Answer, Attempt, Part } from './story/scenes.tsx';
import { ChooseTwist, OfferTwists, TellTwist } from './story/twists.tsx';

export function Question({ decision }: { decision: Decision }): ReactNode {
  switch (decision.type) {
    case 'ready':
      return <Ready />;
    case 'pick':
      return <Pick decision={decision} />;
    case 'haze':
      return <Haze decision={decision} />;
    case 'prepare':
      return <Prepare decision={decision} />;
    case 'stance':
      return <Stance decision={decision} />;
    case 'attack':
      return <Attack decision={decision} />;
    case 'defend':
      return <Defend decision={decision} />;
    case 'brace':
      return <Brace decision={decision} />;
    case 'discard':
      return <Discard decision={decision} />;
    case 'rise':
      return <Rise decision={decision} />;
    case 'doom':
      return <DoomPrompt />;
    case 'tie-in':
      return <TieIn decision={decision} />;
    case 'reward':
      return <PutUpReward decision={decision} />;
    case 'direct':
      return <Direct decision={decision} />;
    case 'scene':
      return <Part decision={decision} />;
    case 'attempt':
      return <Attempt decision={decision} />;
    case 'answer':
      return <Answer decision={decision} />;
    case 'offer-twists':
      return <OfferTwists decision={decision} />;
    case 'choose-twist':
      return <ChooseTwist decision={decision} />;
    case 'tell-twist':
      return <TellTwist decision={decision} />;
    case 'strike-reward':
      return <StrikeReward decision={decision} />;
    case 'take-reward':
      return <TakeReward decision={decision} />;
  }
}
