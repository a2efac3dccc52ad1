import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp, type Point, type Size } from '../../core/map/geometry.ts';
import { openMap } from '../state/workspace.ts';
import { look, view, zoom } from './camera.ts';
import { drawOnChange, redrawOn } from './frames.ts';
import { terrainColours, terrainTiles, tileChanges } from './map-tiles.ts';
import { blankContext, HIGHLIGHT, strokePath } from './overlay/pen.ts';
import { drawRouteLines } from './overlay/routes.ts';
import { TILE_SIZE, topTile, type TileImage } from './tiles/address.ts';
import { isInView, toMap, toScreen, type View } from './view.ts';

const SIZE: Size = { width: 156, height: 112 };

/** While all of the map is in view, the minimap would only hide a corner of it. */
const needless = computed(() => {
  if (!openMap.value) return true;
  const corners: Point[] = [
    [0, 0],
    [openMap.value.width, openMap.value.height],
  ];
  return corners.every((corner) => isInView(view.value, toScreen(view.value, corner), 1));
});

/** The whole map, with a frame around what is in view. Press or drag in it to look elsewhere. */
export function Minimap(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? keepDrawn(canvas.current) : undefined), []);
  const follow = (event: PointerEvent): void => {
    const map = openMap.peek();
    if (event.type === 'pointerdown') canvas.current?.setPointerCapture(event.pointerId);
    if (map && canvas.current?.hasPointerCapture(event.pointerId)) {
      look(toMap(overview(map), { x: event.offsetX, y: event.offsetY }), zoom.peek());
    }
  };
  return (
    <canvas
      ref={canvas}
      class="minimap"
      hidden={needless.value}
      role="img"
      aria-label="Minimap"
      onPointerDown={follow}
      onPointerMove={follow}
    />
  );
}

function overview({ width, height }: Size): View {
  const scale = Math.min(SIZE.width / width, SIZE.height / height);
  return { ...SIZE, centre: [width / 2, height / 2], zoom: scale, ratio: view.value.ratio };
}

function keepDrawn(canvas: HTMLCanvasElement): () => void {
  const picture = new OffscreenCanvas(TILE_SIZE, TILE_SIZE);
  let drawn: [TileImage, Uint8Array] | undefined;
  return drawOnChange(() => {
    redrawOn(tileChanges);
    const map = openMap.value;
    // It is drawn once while hidden too, so that the first zoom does not pay for setting its canvases up.
    if (!map || (drawn && needless.value)) return;
    const whole = overview(map);
    const context = blankContext(canvas, whole);
    const top = topTile(map);
    const [image, palette] = [terrainTiles.value?.image(top), terrainColours.value];
    if (image) {
      if (drawn?.[0] !== image || drawn[1] !== palette) {
        picture.getContext('2d')?.putImageData(coloured(image, palette), 0, 0);
      }
      drawn = [image, palette];
      const { x, y } = toScreen(whole, [0, 0]);
      const [width, height] = [map.width / 2 ** top.level, map.height / 2 ** top.level];
      context.imageSmoothingEnabled = whole.zoom < 2;
      context.drawImage(picture, 0, 0, width, height, x, y, map.width * whole.zoom, map.height * whole.zoom);
    }
    drawRouteLines(context, map, whole);
    strokePath(context, frameOf(whole, view.value), { colour: HIGHLIGHT, width: 1.5, casing: 1.5 });
  });
}

function coloured({ texels }: TileImage, palette: Uint8Array): ImageData {
  const image = new ImageData(TILE_SIZE, TILE_SIZE);
  const [pixels, colours] = [new Uint32Array(image.data.buffer), new Uint32Array(palette.buffer)];
  if (typeof texels === 'number') pixels.fill(colours[texels]);
  else for (let at = 0; at < pixels.length; at++) pixels[at] = colours[texels[at]];
  return image;
}

/** Never too small to see. */
function frameOf(whole: View, seen: View): Path2D {
  const middle = toScreen(whole, seen.centre);
  const [across, down] = [seen.width, seen.height].map((side) => Math.max(2, (side * whole.zoom) / seen.zoom / 2));
  const [left, right] = [middle.x - across, middle.x + across].map((x) => clamp(x, -3, SIZE.width + 3));
  const [top, bottom] = [middle.y - down, middle.y + down].map((y) => clamp(y, -3, SIZE.height + 3));
  const path = new Path2D();
  path.rect(left, top, right - left, bottom - top);
  return path;
}
