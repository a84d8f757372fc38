import { createContext, use, useEffect, useState } from 'react';
import type { Picture } from '../../engine/picture.ts';
import { Refusal } from '../../table/model/refusal.ts';
import type { Carried } from '../../table/pictures/carried.ts';
import { mediaTypeOf } from '../../table/pictures/image.ts';
import { findPicture } from './find.ts';

/** Before asking again of a server that did not answer. */
const PAUSE_MS = 3000;

/** A name always means the same picture, so one address serves for the whole visit. */
const addresses = new Map<Picture, string>();

/** For a page that is written out as a file, and so must hold its own pictures. */
export const InlinedPictures = createContext<Carried | null>(null);

async function loadAddress(picture: Picture): Promise<void> {
  const bytes = await findPicture(picture);
  if (bytes && !addresses.has(picture))
    addresses.set(picture, URL.createObjectURL(new Blob([bytes.slice()], { type: mediaTypeOf(bytes) })));
}

/** An address to draw a picture from. Undefined while it loads, and if it is missing: the drawn art then stands in. */
export function usePicture(picture: Picture | undefined): string | undefined {
  const [, setLoaded] = useState<Picture>();
  useEffect(() => {
    if (!picture || addresses.has(picture)) return;
    let wanted = true;
    const load = (): void => {
      if (wanted) loadAddress(picture).then(() => setLoaded(picture), tryLater);
    };
    const tryLater = (error: unknown): void => {
      if (error instanceof Refusal && ['unavailable', 'too-fast'].includes(error.code)) setTimeout(load, PAUSE_MS);
      else console.warn(error);
    };
    load();
    return () => {
      wanted = false;
    };
  }, [picture]);
  const inlined = use(InlinedPictures);
  return picture && (inlined ? inlined[picture] : addresses.get(picture));
}
