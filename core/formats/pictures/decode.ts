import { hasPngSignature } from 'fast-png';
import { InputError } from '../../errors.ts';
import type { Source } from '../format.ts';
import { decodeJpeg } from './jpeg.ts';
import { decodePgm } from './pgm.ts';
import type { Picture } from './picture.ts';
import { decodePng } from './png.ts';

/** By content, since pictures are often saved under the wrong extension. */
export function decodePicture(source: Source): Picture {
  const { bytes } = source;
  if (hasPngSignature(bytes)) return decodePng(source);
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return decodeJpeg(bytes);
  if (/^P[25]\s/.test(String.fromCharCode(...bytes.subarray(0, 3)))) return decodePgm(bytes);
  throw new InputError('this is no PNG, JPEG or PGM picture');
}
