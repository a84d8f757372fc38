import { InputError, must } from '../../engine/errors.ts';
import type { Image } from '../../engine/picture.ts';
import { headerOf, imageFrom } from '../../table/pictures/image.ts';
import { MAX_PICTURE_BYTES, MB } from '../../table/pictures/limits.ts';
import { damagedPicture, isKeptFormat, STRIP } from '../../table/pictures/strip.ts';

/** The longest side that each use has need of, and the bytes that it may take. */
const USES = {
  token: { side: 256, bytes: 0.15 * MB },
  portrait: { side: 512, bytes: 0.3 * MB },
  backdrop: { side: 1920, bytes: MB },
  handout: { side: 2048, bytes: MB },
  mat: { side: 3072, bytes: MAX_PICTURE_BYTES },
};
export type PictureUse = keyof typeof USES;

const MAX_FILE_BYTES = 40 * MB;
/** Decoded, so many take half a gigabyte. */
const MAX_PIXELS = 120 * MB;

const QUALITY = 0.85;

/** Any photo or drawing that this browser can decode, turned upright, scaled down for its use and without its metadata. */
export async function prepared(file: Blob, use: PictureUse): Promise<Image> {
  if (file.size > MAX_FILE_BYTES) throw new InputError(`this is too large: the limit is ${MAX_FILE_BYTES / MB} MB`);
  const original = new Uint8Array(await file.arrayBuffer());
  const { type, width, height } = headerOf(original);
  if (width * height > MAX_PIXELS)
    throw new InputError(`this picture is ${width} by ${height}: the limit is ${MAX_PIXELS / MB} million pixels`);
  // A browser may draw as much of a picture as there is, and say nothing.
  if (isKeptFormat(type)) STRIP[type](original);

  const bitmap = await createImageBitmap(new Blob([original], { type: `image/${type}` })).catch(() => {
    if (type !== 'heic' && type !== 'avif') damagedPicture();
    throw new InputError(
      `this browser cannot read this ${type.toUpperCase()} picture; save it as a JPEG, and use that`,
    );
  });
  try {
    for (let scale = Math.min(1, USES[use].side / Math.max(bitmap.width, bitmap.height)); ; scale *= 0.8) {
      const encoded = await drawn(bitmap, scale);
      if (encoded.size <= USES[use].bytes) return imageFrom(new Uint8Array(await encoded.arrayBuffer()));
    }
  } finally {
    bitmap.close();
  }
}

/** Safari cannot encode WebP and gives a PNG in its place, which suits only a picture that needs its transparency. */
function drawn(bitmap: ImageBitmap, scale: number): Promise<Blob> {
  const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = must(canvas.getContext('2d', { willReadFrequently: true }));
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  const type = isOpaque(context.getImageData(0, 0, width, height)) ? 'image/jpeg' : 'image/webp';
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new InputError('this browser has no room for so large a picture'))),
      type,
      QUALITY,
    ),
  );
}

function isOpaque({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false;
  return true;
}
