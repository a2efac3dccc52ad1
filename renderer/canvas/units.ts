const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });

export function formatDistance(metres: number): string {
  if (metres >= 1000) return `${number.format(metres / 1000)} km`;
  if (metres > 0 && metres < 0.01) return `${number.format(metres * 1000)} mm`;
  if (metres > 0 && metres < 1) return `${number.format(metres * 100)} cm`;
  return `${number.format(metres)} m`;
}

/** The largest of 1, 2, 5, 10, 20 and so on, up or down, that is at most `limit`. */
export function roundDistance(limit: number): number {
  const power = 10 ** Math.floor(Math.log10(limit));
  return power * ([5, 2].find((step) => step * power <= limit) ?? 1);
}
