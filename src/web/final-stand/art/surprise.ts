import type { Random } from '../../../engine/random.ts';
import {
  ACCESSORIES,
  BUILDS,
  CARRIED,
  type Costume,
  CUTS,
  DYES,
  FEATURES,
  HAIRSTYLES,
  HEADGEAR,
} from '../../../games/final-stand/model/index.ts';

const LIVING_SKINS = ['pale', 'fair', 'tan', 'brown', 'dark'] as const;
const USUAL_HAIR = ['black', 'black', 'black', 'brown', 'brown', 'grey', 'white', 'crimson', 'gold'] as const;
const SOBER_DYES = ['black', 'black', 'white', 'grey', 'brown', 'indigo'] as const;

/** A whole costume by chance. Half of the ornaments are left off, since all of them at once make a jumble. */
export function surpriseCostume(random: Random): Costume {
  const sometimes = <T>(options: readonly T[]): T[] => (random.between(0, 1) ? [random.pick(options)] : []);
  const coat = random.pick(DYES);
  return {
    cut: random.pick(CUTS),
    coat,
    trim: random.pick(DYES.filter((dye) => dye !== coat)),
    trousers: random.pick(SOBER_DYES),
    skin: random.pick(LIVING_SKINS),
    build: random.pick(BUILDS),
    hair: random.pick(HAIRSTYLES),
    hairColour: random.pick(USUAL_HAIR),
    headgear: sometimes(HEADGEAR)[0] ?? 'none',
    face: sometimes(FEATURES),
    wears: sometimes(ACCESSORIES),
    carries: sometimes(CARRIED)[0] ?? 'nothing',
  };
}
