import { hasPngSignature } from 'fast-png';
import { decode } from 'jpeg-js';
import { InputError } from '../../errors.ts';
import type { Source } from '../format.ts';
import { parsing } from '../shared/files.ts';
import { decodePgm } from './pgm.ts';
import { argb, checkPictureSize, type Picture } from './picture.ts';
import { decodePng } from './png.ts';

/** By content, since pictures are often saved under the wrong extension. */
export function decodePicture(source: Source): Picture {
  const { bytes } = source;
  if (hasPngSignature(bytes)) return decodePng(source);
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return decodeJpeg(bytes);
  if (/^P[25]\s/.test(String.fromCharCode(...bytes.subarray(0, 3)))) return decodePgm(bytes);
  throw new InputError('this is no PNG, JPEG or PGM picture');
}

function decodeJpeg(bytes: Uint8Array): Picture {
  const limits = { maxResolutionInMP: 32, maxMemoryUsageInMB: 1024 };
  const { width, height, data } = parsing('JPEG', () =>
    decode(bytes, { useTArray: true, formatAsRGBA: false, tolerantDecoding: false, ...limits }),
  );
  checkPictureSize({ width, height });
  return {
    format: 'JPEG',
    width,
    height,
    readRow(y: number, out: Uint32Array): void {
      for (let x = 0, at = 3 * y * width; x < width; x++, at += 3) out[x] = argb(data[at], data[at + 1], data[at + 2]);
    },
  };
}
