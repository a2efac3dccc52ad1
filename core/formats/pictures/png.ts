import { decode, encode, type DecodedPng } from 'fast-png';
import { InputError } from '../../errors.ts';
import { rgbOf } from '../../map/colour.ts';
import type { Size } from '../../map/geometry.ts';
import type { Source } from '../format.ts';
import { parsing } from '../shared/faults.ts';
import { unpack } from '../shared/files.ts';
import { argb, checkPictureSize, cutShort, type Picture } from './picture.ts';

const SIGNATURE_LENGTH = 8;
/** Its length, type and checksum. */
const CHUNK_FRAME = 12;
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

export function decodePng(source: Source): Picture {
  const png = parsing('PNG', () => decode(vetted(source), { checkCrc: true }));
  return { format: 'PNG', width: png.width, height: png.height, text: png.text, readRow: pixelReader(png) };
}

/** `cells` are indices into `colours`. */
export function encodePng(
  { width, height }: Size,
  cells: Uint8Array,
  colours: readonly string[],
  text?: Record<string, string>,
): Uint8Array {
  const palette = colours.map((colour) => [...rgbOf(colour)]);
  return encode({ width, height, data: cells, depth: 8, channels: 1, palette, text });
}

/**
 * The decoder inflates whatever it is given, without limit. So the size is checked first, the pixels are inflated
 * once under the cap that this size implies, and colour profiles, which are compressed too, are left out.
 */
function vetted(source: Source): Uint8Array {
  const { bytes } = source;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const kept = [bytes.subarray(0, SIGNATURE_LENGTH)];
  const pixels: Uint8Array[] = [];
  for (let at = SIGNATURE_LENGTH, type = ''; type !== 'IEND';) {
    if (at + CHUNK_FRAME > bytes.length || at + CHUNK_FRAME + view.getUint32(at) > bytes.length) throw cutShort();
    const chunk = bytes.subarray(at, at + CHUNK_FRAME + view.getUint32(at));
    type = String.fromCharCode(...chunk.subarray(4, 8));
    if ((type === 'IHDR') !== (at === SIGNATURE_LENGTH)) throw new InputError("the picture's header is out of place");
    if (type !== 'iCCP') kept.push(chunk);
    if (type === 'IDAT') pixels.push(chunk.subarray(8, -4));
    at += chunk.length;
  }
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const [depth, colourType, , , interlaced] = bytes.subarray(24, 29);
  checkPictureSize({ width, height });
  if (interlaced && depth < 8) throw new InputError(`save this ${depth}-bit picture again without interlacing`);
  const length = height * (1 + Math.ceil((width * (CHANNELS[colourType] ?? 0) * Math.min(16, depth)) / 8));
  // Interlacing adds a filter byte to each row of each pass.
  if (unpack(source, joined(pixels), 'zlib', length + 2 * height + 16).length < length) throw cutShort();
  return joined(kept);
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function pixelReader({ width, data, depth, channels, palette, transparency }: DecodedPng): Picture['readRow'] {
  const white = 2 ** depth - 1;
  const stride = Math.ceil((width * channels * Math.min(8, depth)) / 8);
  const levels = Uint8Array.from({ length: white + 1 }, (_, sample) => Math.round((sample * 255) / white));
  // A true-colour picture may carry a palette too, as a mere suggestion.
  const colours =
    channels === 1 ? palette?.map(([red, green, blue, alpha]) => argb(red, green, blue, alpha)) : undefined;
  const [greenAt, blueAt] = channels < 3 ? [0, 0] : [1, 2];
  const unpacked = new Uint8Array(width);
  return (y, out) => {
    const row = data.subarray(y * stride, (y + 1) * stride);
    if (depth < 8) {
      for (let x = 0; x < width; x++) unpacked[x] = (row[(x * depth) >> 3] >> (8 - depth - ((x * depth) & 7))) & white;
    }
    const samples = depth < 8 ? unpacked : row;
    for (let x = 0, at = 0; x < width; x++, at += channels) {
      const red = samples[at];
      const green = samples[at + greenAt];
      const blue = samples[at + blueAt];
      const isClear = transparency?.[0] === red && transparency[greenAt] === green && transparency[blueAt] === blue;
      const alpha = isClear ? 0 : channels % 2 === 0 ? levels[samples[at + channels - 1]] : 255;
      out[x] = colours ? (colours[red] ?? argb(0, 0, 0)) : argb(levels[red], levels[green], levels[blue], alpha);
    }
  };
}
