import type { Content } from '../model/content.ts';
import { forms } from './forms.ts';
import { stereotypes } from './stereotypes.ts';
import { styles } from './styles.ts';
import { basic } from './techniques.ts';

/** Names and figures are from Final Stand, copyright 2002 Tim Denee. */
export const builtIn: Content = {
  basic,
  styles,
  forms,
  stereotypes,
  flourishes: [
    { name: 'Snappy Dialogue', chi: 2, uses: 2 },
    { name: 'Visible Reaction', chi: 1, uses: 2 },
    { name: 'Challenge', chi: 2, uses: 1 },
    { name: 'Moment of Tension', chi: 1, uses: 1 },
    { name: "Slow Mo'", chi: 1, uses: 2 },
    { name: 'Flashing Shot', chi: 1, uses: 2 },
    { name: 'Strike a Pose', chi: 1, uses: 2 },
    { name: 'Stand Exhausted', chi: 1, uses: 1 },
    { name: 'Mass Destruction', chi: 1, uses: 2 },
  ],
  names: {
    male: ['Danny', 'Hammer', 'Ricky', 'Te', 'Fai', 'Lightning'],
    female: ['Emma', 'Mei', 'Lotus', 'Yuka', 'Akiko', 'Cherry'],
    last: ['Wong', 'Yen', 'Yuan', 'Teishi', 'Sung', 'Wai'],
  },
};
