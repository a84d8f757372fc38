import type { ReactNode } from 'react';
import type { Picture } from '../../../engine/picture.ts';
import { listed } from '../../../engine/text/words.ts';
import type { Backdrop } from '../../../games/final-stand/model/index.ts';
import { INK, PAPER } from '../art/ink.ts';
import { listening, MANNERS } from '../art/manners.ts';
import type { Likeness } from '../art/outfit.ts';
import type { Pose } from '../art/poses.ts';
import { Portrait } from '../parts/Portrait.tsx';
import type { Beat } from '../playback/handle.ts';
import { Actor, useOutfit } from './Actor.tsx';
import { captioned, Stage } from './Stage.tsx';

export interface Sitter {
  sheet: Likeness;
  /** Left out, they stand or sit at ease. */
  pose?: Pose | undefined;
}

interface TableauProps {
  backdrop: Backdrop;
  picture?: Picture | undefined;
  party: readonly Sitter[];
  /** Someone from outside the party, who faces it and is named. */
  speaker?: Sitter | undefined;
  beat?: Beat | null;
  children?: ReactNode;
}

const FEET = 398;
const SPEAKER_AT = 200;
const BALLOON = 'M22-46H66Q80-46 80-32T66-18H36L16-6L23-18Q8-19 8-32Q8-46 22-46Z';

interface Placed extends Sitter {
  x: number;
  facing: 1 | -1;
  scale: number;
}

/** Whoever is talking has a balloon. */
function Sitting({ sheet, pose = listening(sheet.name), x, facing, scale }: Placed): ReactNode {
  const { stature } = useOutfit(sheet);
  return (
    <>
      <Actor likeness={sheet} pose={pose} x={x} y={FEET} facing={facing} scale={scale} />
      {pose.face === 'talking' && (
        <g transform={`translate(${x + facing * 18} ${FEET - 168 * scale * stature}) scale(${facing} 1)`}>
          <path d={BALLOON} fill={PAPER} stroke={INK} strokeWidth={3} strokeLinejoin="round" />
          <path d="M30-32h0M44-32h0M58-32h0" stroke={INK} strokeWidth={7} strokeLinecap="round" />
        </g>
      )}
    </>
  );
}

/** People together in a place: the party in a ring, or side by side before a speaker. */
export function Tableau({ backdrop, picture, party, speaker, beat = null, children }: TableauProps): ReactNode {
  const [middle, width] = speaker ? [-130, 440] : [0, 680];
  const gap = Math.min(speaker ? 130 : 230, width / party.length);
  const scale = party.length > 3 ? 1.05 : 1.2;
  const names = listed(party.map(({ sheet }) => sheet.name));
  return (
    <Stage
      backdrop={backdrop}
      picture={picture}
      label={captioned({ backdrop, picture }, speaker ? `${speaker.sheet.name} before ${names}` : names)}
      beat={beat}
      cast={
        <>
          {[...party.entries()].map(([place, sitter]) => (
            <Sitting
              key={place}
              {...sitter}
              x={middle + (place - (party.length - 1) / 2) * gap}
              facing={speaker || 2 * place < party.length ? 1 : -1}
              scale={scale}
            />
          ))}
          {speaker && (
            <Sitting
              key={speaker.sheet.name}
              sheet={speaker.sheet}
              pose={speaker.pose ?? MANNERS.talk}
              x={SPEAKER_AT}
              facing={-1}
              scale={scale}
            />
          )}
          {speaker && (
            <text
              className="fs-callout"
              x={SPEAKER_AT}
              y={410}
              fontSize={Math.min(26, 560 / speaker.sheet.name.length)}
              textAnchor="middle"
              fill={PAPER}
            >
              {speaker.sheet.name}
            </text>
          )}
        </>
      }
    >
      {speaker?.sheet.portrait && (
        <div className="fs-cameo">
          <Portrait of={speaker.sheet} />
        </div>
      )}
      {children}
    </Stage>
  );
}
