import { InputError } from '../../errors.ts';
import { faultAt } from '../shared/faults.ts';

const STEP = 1 << 20;

/** The encoding that a file's byte-order mark declares. Windows writes UTF-16 with one. */
export function declaredEncoding(start: Uint8Array): string {
  return start[0] === 0xff ? 'utf-16le' : start[0] === 0xfe ? 'utf-16be' : 'utf-8';
}

/** Decodes one file, part by part. Call it with no part at the end. */
export function textDecoder(): (part?: Uint8Array) => string {
  let decoder: TextDecoder | undefined;
  return (part) => {
    if (part?.length) decoder ??= new TextDecoder(declaredEncoding(part), { fatal: true });
    try {
      return decoder?.decode(part, { stream: part !== undefined }) ?? '';
    } catch {
      throw new InputError('this is not UTF-8 text: save it again with the UTF-8 encoding');
    }
  };
}

/** A file's text in pieces, since a large one does not fit in a string. */
export function* textParts(bytes: Uint8Array): Generator<string> {
  const decode = textDecoder();
  for (let at = 0; at < bytes.length; at += STEP) yield decode(bytes.subarray(at, at + STEP));
  yield decode();
}

export function wholeText(bytes: Uint8Array): string {
  if (bytes.length > 256 * STEP) throw new InputError('a file of this kind can be at most 256 MB');
  return [...textParts(bytes)].join('');
}

/** Takes text in pieces and gives it back with plain line feeds, whichever line ends it had. */
export function lineEndFixer(): (part: string) => string {
  let afterReturn = false;
  return (part) => {
    const rest = afterReturn && part.startsWith('\n') ? part.slice(1) : part;
    if (part) afterReturn = part.endsWith('\r');
    return rest.replaceAll(/\r\n?/g, '\n');
  };
}

/** The lines that hold something, trimmed, each with its number. */
export function* textLines(bytes: Uint8Array): Generator<[text: string, line: number]> {
  const fixLineEnds = lineEndFixer();
  let [rest, line] = ['', 0];
  for (const part of textParts(bytes)) {
    const lines = fixLineEnds(part).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (rest.length > 16 * STEP) throw faultAt(line + 1, 'the line is longer than 16 MB');
    for (const text of lines) {
      line++;
      if (text.trim()) yield [text.trim(), line];
    }
  }
  if (rest.trim()) yield [rest.trim(), line + 1];
}

/** The first characters of a file, to tell formats apart. */
export function opening(bytes: Uint8Array, length: number): string {
  return new TextDecoder(declaredEncoding(bytes)).decode(bytes.slice(0, length)).trimStart();
}

/** NaN unless the text is a plain decimal number: `Number` alone takes '' and '0x10'. */
export function decimal(text: string): number {
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
}

/** Drops the noise that binary fractions leave in the last digits. */
export function tidy(value: number): number {
  // Going through text is slow, and most values are whole thousandths but for that noise.
  const rounded = Math.round(value * 1000) / 1000;
  const isNear = Math.abs(value) < 1e10 && Math.abs(value - rounded) <= 1e-14 * Math.abs(value);
  return isNear ? rounded + 0 : Number(value.toPrecision(13));
}
