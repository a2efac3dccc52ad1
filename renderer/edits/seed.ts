/** Short enough to read out or note down. */
export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}
