/** Numbers in [0, 1), the same for the same seed on every machine. */
export function seededRandom(seed: number): () => number {
  let counter = Math.imul(seed, 0x2c1b3c6d) ^ Math.floor(seed / 2 ** 32);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}
