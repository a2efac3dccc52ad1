// A map's colours are text, such as `#8fc1e3`. Packed, that one is the number 0x8fc1e3.

export type Rgb = readonly [red: number, green: number, blue: number];

export function packedColour(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

export function hexColour(packed: number): string {
  return `#${packed.toString(16).padStart(6, '0')}`;
}

export function packChannels([red, green, blue]: readonly number[]): number {
  return (red << 16) | (green << 8) | blue;
}

export function channelsOf(packed: number): Rgb {
  return [(packed >> 16) & 255, (packed >> 8) & 255, packed & 255];
}

export function rgbOf(colour: string): Rgb {
  return channelsOf(packedColour(colour));
}

/** ITU-R BT.601 luma, from 0 to 255. */
export function greyOf(packed: number): number {
  return ((299 * (packed >> 16) + 587 * ((packed >> 8) & 255) + 114 * (packed & 255) + 500) / 1000) | 0;
}

/** The colour that lies `share` of the way, from 0 to 1, along evenly spaced colours. */
export function colourAlong(ramp: readonly string[], share: number): string {
  const place = share * (ramp.length - 1);
  const [from, to] = [rgbOf(ramp[Math.floor(place)]), rgbOf(ramp[Math.ceil(place)])];
  return hexColour(packChannels(from.map((level, channel) => Math.round(level + (to[channel] - level) * (place % 1)))));
}
