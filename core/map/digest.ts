const PRIME_1 = 0x9e3779b1;
const PRIME_2 = 0x85ebca77;

const stir = (lane: number, word: number): number => {
  const sum = (lane + Math.imul(word, PRIME_2)) | 0;
  return Math.imul((sum << 13) | (sum >>> 19), PRIME_1);
};

const lanes = new Int32Array(4);
const laneBytes = new Uint8Array(lanes.buffer);
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const encoder = new TextEncoder();

/**
 * A 128-bit fingerprint, as 32 hex digits, that names content in files and caches. It guards against accident,
 * not malice. Whole cities pass through it, so it reads words: the data must start on, and span, a multiple of 4 bytes.
 */
export function digestOf(data: ArrayBufferView): string {
  const words = new Int32Array(data.buffer, data.byteOffset, data.byteLength / 4);
  let [a, b, c, d] = [words.length, 1, 2, 3];
  let at = 0;
  // Each lane takes in its neighbour, so that a change to one word reaches all 128 bits.
  for (; at + 3 < words.length; at += 4) {
    const first = a;
    a = stir(a, words[at]) ^ (b >>> 7);
    b = stir(b, words[at + 1]) ^ (c >>> 11);
    c = stir(c, words[at + 2]) ^ (d >>> 5);
    d = (stir(d, words[at + 3]) + first) | 0;
  }
  for (let round = at; round < words.length + 4; round++) {
    a = stir(a ^ d, round < words.length ? words[round] : 0);
    b = stir(b, a ^ (a >>> 15));
    c = stir(c, b ^ (b >>> 15));
    d = stir(d, c ^ (c >>> 15));
  }
  lanes.set([a, b, c, d]);
  return Array.from(laneBytes, (byte) => HEX[byte]).join('');
}

export function digestOfText(text: string): string {
  const bytes = encoder.encode(text);
  const padded = new Uint8Array(4 * Math.ceil(bytes.length / 4));
  padded.set(bytes);
  return digestOf(padded);
}
