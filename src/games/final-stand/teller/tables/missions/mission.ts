import type { Backdrop } from '../../../model/fight.ts';
import type { Skill } from '../../../model/sheet.ts';
import type { Approach } from '../../../model/story.ts';

export interface Obstacle {
  text: string;
  approaches: Approach[];
}

/** A level on the way to the villain. Any of them can follow any other, under any Doom. */
export interface Mission {
  title: string;
  /** Ends the twist before it. */
  lead: string;
  hook: string;
  backdrop: Backdrop;
  environment: string;
  obstacle: Obstacle;
  /** Opens the normal fight. */
  guards: string;
  /** Where the party wakes after losing it. */
  captured: string;
  /** Who holds the place, unless the villain's lieutenant has come. */
  keeper: string;
  keeperEntrance: string;
  /** How the hook turns out: won, drawn and lost. */
  found: string;
  halfFound: string;
  missed: string;
}

export const approach = (label: string, ...skills: Skill[]): Approach => ({ label, skills });
