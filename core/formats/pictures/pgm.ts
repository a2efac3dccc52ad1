// Netpbm grey maps, binary (P5) and plain (P2): https://netpbm.sourceforge.net/doc/pgm.html
import { InputError } from '../../errors.ts';
import { argb, checkPictureSize, cutShort, type Picture } from './picture.ts';

const [LINE_FEED, RETURN, SPACE, COMMENT, ZERO, NINE] = Array.from('\n\r #09', (it) => it.charCodeAt(0));

export function decodePgm(bytes: Uint8Array): Picture {
  let at = 2;
  const nextNumber = (): number => {
    for (let inComment = false; at < bytes.length && (inComment || bytes[at] <= SPACE || bytes[at] === COMMENT); at++) {
      inComment = bytes[at] === COMMENT || (inComment && bytes[at] !== LINE_FEED && bytes[at] !== RETURN);
    }
    if (at === bytes.length) throw cutShort();
    const start = at;
    let value = 0;
    while (bytes[at] >= ZERO && bytes[at] <= NINE) value = value * 10 + bytes[at++] - ZERO;
    if (at === start) throw new InputError(`there should be a number at byte ${at}`);
    return value;
  };
  const [width, height, white] = [nextNumber(), nextNumber(), nextNumber()];
  checkPictureSize({ width, height });
  if (white < 1 || white > 0xffff) throw new InputError(`the largest grey level is 1 to 65535, not ${white}`);

  const isPlain = bytes[1] === '2'.charCodeAt(0);
  const bytesPerLevel = white > 255 ? 2 : 1;
  // One white-space character ends the header.
  const raster = bytes.subarray(at + 1);
  if (raster.length < width * height * (isPlain ? 1 : bytesPerLevel)) throw cutShort();
  let levels: Uint8Array | Uint16Array = raster;
  if (isPlain || bytesPerLevel === 2) {
    levels = new Uint16Array(width * height).map((_, index) =>
      isPlain ? Math.min(white, nextNumber()) : (raster[2 * index] << 8) | raster[2 * index + 1],
    );
  }
  return {
    format: 'PGM',
    width,
    height,
    readRow(y: number, out: Uint32Array): void {
      for (let x = 0; x < width; x++) {
        const grey = Math.min(255, Math.round((levels[y * width + x] * 255) / white));
        out[x] = argb(grey, grey, grey);
      }
    },
  };
}
