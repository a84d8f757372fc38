import type { ReactNode } from 'react';
import type { Decision } from '../../../games/final-stand/model/index.ts';
import { Tip } from '../../kit/Tip.tsx';
import { useTable } from '../playback/handle.ts';

const TIPS: Partial<Record<Decision['type'], string>> = {
  prepare: 'Each die that scores is a move, to attack or defend with. Burn buys more dice.',
  attack: 'Play cards until you are stopped. Spent moves cannot defend, so pass to keep some.',
  defend: 'One good die stops the blow, and then you attack. A failed die costs its move.',
  scene: 'Playing to type earns Chi, which buys damage, dice and energy in a fight.',
};

/** One line for each of the first few kinds of decision. They stop by themselves after the first round. */
export function Teaching({ decision }: { decision: Decision | undefined }): ReactNode {
  const { lines, unaided } = useTable();
  const tip = decision && TIPS[decision.type];
  const rounds = lines.filter(({ event }) => event.type === 'round-ended').length;
  return tip && !unaided && rounds === 0 && <Tip id={`final-stand-${decision.type}`}>{tip}</Tip>;
}
