import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { builtIn } from '../../src/games/final-stand/content/content.ts';
import { costumeSchema } from '../../src/games/final-stand/model/index.ts';
import { randomBoss, randomCharacter, randomFighter } from '../../src/games/final-stand/sheets/index.ts';
import { costumeOf, outfitOf } from '../../src/web/final-stand/art/outfit.ts';
import { surpriseCostume } from '../../src/web/final-stand/art/surprise.ts';
import { extra } from '../../src/web/final-stand/art/townsfolk.ts';
import { thug } from '../final-stand/stage.ts';

const random = new Random('wardrobe');
const times = (count, make) => Array.from({ length: count }, make);
const EVERYONE = [
  ...times(40, () => randomCharacter(random, builtIn)),
  ...times(10, () => randomFighter(random, builtIn)),
  ...times(10, () => randomBoss(random, builtIn, 2)),
  thug(),
  extra({ name: 'Cook Dong' }),
];

test('a spelled-out costume keeps the cut, skin, hair and kit that were on show', () => {
  const seen = (likeness) => {
    const { cut, skin, hair, head, held, chest, markings } = outfitOf(likeness);
    return [cut, skin, hair, [head, held, chest, markings].map((patches) => patches.map(([shape]) => shape))];
  };
  for (const each of EVERYONE) expect(seen({ ...each, costume: costumeOf(each) })).toEqual(seen(each));
});

test('no new name changes a chosen look', () => {
  const drawn = (likeness) => {
    const { livery: _, ...outfit } = outfitOf(likeness);
    return outfit;
  };
  for (const each of EVERYONE) {
    for (const costume of [costumeOf(each), surpriseCostume(random)]) {
      const chosen = { ...each, costume: costumeSchema.strict().parse(costume) };
      for (const name of ['Lady Pearl', 'Bo', 'Old Cook']) expect(drawn({ ...chosen, name })).toEqual(drawn(chosen));
    }
  }
});
