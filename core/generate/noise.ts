/** A number in [0, 1) for each pair of integers: the same every time, and unrelated to its neighbours'. */
export function scatter(seed: number, x: number, y: number): number {
  let bits = Math.imul(x, 0x9e3779b1) ^ Math.imul(y + 0x632be5ab, 0x85ebca77) ^ Math.imul(seed, 0xc2b2ae3d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 8) / 2 ** 24;
}

const ease = (share: number): number => share * share * (3 - 2 * share);

/** In [0, 1), changing smoothly over about `scale` cells. */
export function smoothNoise(seed: number, x: number, y: number, scale: number): number {
  const column = Math.floor(x / scale);
  const row = Math.floor(y / scale);
  const u = ease(x / scale - column);
  const v = ease(y / scale - row);
  const above = scatter(seed, column, row) * (1 - u) + scatter(seed, column + 1, row) * u;
  const below = scatter(seed, column, row + 1) * (1 - u) + scatter(seed, column + 1, row + 1) * u;
  return above * (1 - v) + below * v;
}
