import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** The largest multiple of six that a byte can reach. Bytes from here up are skipped, so that no face is favoured. */
const FAIR_BYTES = 252;

/**
 * The dice of a live game's action number `seq`, by index. They are the fair bytes, in order, of
 * HMAC-SHA-256(seed, "seq/block") for blocks 0, 1, 2 …, each taken modulo 6, plus 1.
 */
export function seededFaces(seed: string, seq: number): (index: number) => number {
  const faces: number[] = [];
  let block = 0;
  return (index) => {
    for (;;) {
      const face = faces[index];
      if (face !== undefined) return face;
      for (const byte of hmac(sha256, utf8ToBytes(seed), utf8ToBytes(`${seq}/${block++}`))) {
        if (byte < FAIR_BYTES) faces.push((byte % 6) + 1);
      }
    }
  };
}
