import { InputError } from '../../errors.ts';
import { channelsOf, packChannels } from '../../map/colour.ts';
import type { Size } from '../../map/geometry.ts';
import { checkSize } from '../../map/limits.ts';
import { checkCellCount } from '../shared/faults.ts';

/** Decoders hold a whole picture in memory, some of them several times over. */
export const MAX_PIXELS = 2 ** 27;

export interface Picture extends Size {
  readonly format: 'PNG' | 'JPEG' | 'PGM';
  /** Gives a row as 0xAARRGGBB. */
  readRow(y: number, out: Uint32Array): void;
  /** A PNG's text chunks, by keyword. */
  readonly text?: Readonly<Partial<Record<string, string>>>;
}

export function checkPictureSize(size: Size): void {
  checkSize(size);
  checkCellCount(size, MAX_PIXELS);
}

export function cutShort(): InputError {
  return new InputError('the picture is cut short');
}

export function argb(red: number, green: number, blue: number, alpha: number = 255): number {
  return (alpha << 24) | (red << 16) | (green << 8) | blue;
}

/** Gives any row, in one array that it reuses. */
export function rowReader(picture: Picture): (y: number) => Uint32Array {
  const row = new Uint32Array(picture.width);
  return (y) => {
    picture.readRow(y, row);
    return row;
  };
}

/** As 0xRRGGBB, the way it looks on white paper. */
export function onWhite(pixel: number): number {
  const alpha = pixel >>> 24;
  if (alpha === 255) return pixel & 0xffffff;
  return packChannels(channelsOf(pixel).map((level) => Math.round(255 - ((255 - level) * alpha) / 255)));
}
