import { Random, secret } from '../../../engine/random.ts';

/** For the "Random" buttons, whose draws nobody needs to repeat. */
export const whim = new Random(secret());
