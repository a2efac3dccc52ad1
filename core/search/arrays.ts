type NumberArray = Uint8Array | Int32Array | Float32Array | Float64Array;

/** A copy of `array` with room for `length` items at least. */
export function grown<T extends NumberArray>(array: T, length: number): T {
  const larger = new (array.constructor as new (length: number) => T)(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}
