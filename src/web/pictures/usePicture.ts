import { useEffect, useState } from 'react';
import type { Picture } from '../../engine/picture.ts';
import { mediaTypeOf } from '../../table/pictures/image.ts';
import { findPicture } from './find.ts';

/** A name always means the same picture, so one address serves for the whole visit. */
const addresses = new Map<Picture, string>();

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
    loadAddress(picture).then(() => setLoaded(picture), console.warn);
  }, [picture]);
  return picture && addresses.get(picture);
}
