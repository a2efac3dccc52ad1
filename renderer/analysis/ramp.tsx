import type { VNode } from 'preact';
import { layerPalette } from '../canvas/tiles/palettes.ts';
import type { ShownLayer } from '../state/workspace.ts';

/** A layer's colours from its first level to its last, as the canvas draws them. */
export function Ramp({ shown, from, to }: { shown: ShownLayer; from: string; to: string }): VNode {
  const palette = layerPalette(shown);
  const colours = Array.from({ length: shown.layer.levels }, (_, level) => {
    // The palette's colours are multiplied by their opacity.
    const [red, green, blue, alpha] = palette.subarray(4 * (level + 1));
    return `color(srgb ${red / alpha} ${green / alpha} ${blue / alpha} / ${alpha / 255})`;
  });
  return (
    <div class="ramp">
      <small>{from}</small>
      <div>
        {colours.map((background, level) => (
          <span key={level} style={{ background }} />
        ))}
      </div>
      <small>{to}</small>
    </div>
  );
}
