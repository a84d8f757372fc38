import { withPictures } from '../../table/pictures/files.ts';
import { download } from '../kit/download.ts';
import { showProblem } from '../kit/toast.tsx';
import { findPicture } from './find.ts';

/** Offers a sheet, a table or an adventure as a file to save, with the pictures that it names. */
export function downloadWithPictures(name: string, extension: string, text: string): Promise<void> {
  return withPictures(text, findPicture).then((file) => download(name, extension, file), showProblem);
}
