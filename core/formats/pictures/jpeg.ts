import { imageMeta } from 'image-meta';
import { decode } from 'jpeg-js';
import { parsing } from '../shared/faults.ts';
import { argb, checkPictureSize, type Picture } from './picture.ts';

/** The picture as viewers show it: a camera stores it as it was held, with an EXIF orientation from 1 to 8. */
export function decodeJpeg(bytes: Uint8Array): Picture {
  const limits = { maxResolutionInMP: 32, maxMemoryUsageInMB: 1024 };
  const { width, height, data } = parsing('JPEG', () =>
    decode(bytes, { useTArray: true, formatAsRGBA: false, tolerantDecoding: false, ...limits }),
  );
  checkPictureSize({ width, height });
  const { orientation = 1 } = parsing('JPEG', () => imageMeta(bytes));
  const isOneOf = (...orientations: number[]): boolean => orientations.includes(orientation);
  const [onItsSide, fromRight, fromBottom] = [isOneOf(5, 6, 7, 8), isOneOf(2, 3, 7, 8), isOneOf(3, 4, 6, 7)];
  const first = 3 * ((fromRight ? width - 1 : 0) + (fromBottom ? (height - 1) * width : 0));
  const [across, down] = [fromRight ? -3 : 3, (fromBottom ? -3 : 3) * width];
  const [stepX, stepY] = onItsSide ? [down, across] : [across, down];
  const shown = onItsSide ? { width: height, height: width } : { width, height };
  return {
    format: 'JPEG',
    ...shown,
    readRow(y: number, out: Uint32Array): void {
      for (let x = 0, at = first + y * stepY; x < shown.width; x++, at += stepX) {
        out[x] = argb(data[at], data[at + 1], data[at + 2]);
      }
    },
  };
}
