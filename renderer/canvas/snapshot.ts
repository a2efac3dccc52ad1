import { openMap } from '../state/workspace.ts';
import { view } from './camera.ts';
import { drawOverlay } from './overlay/overlay.ts';
import { blankContext } from './overlay/pen.ts';
import { surface } from './surface.ts';

/** A PNG of the view, with its routes, pins, scale bar and credit, and without the marks of tools. */
export async function captureView(): Promise<Uint8Array> {
  const [map, shown, seen] = [openMap.peek(), surface.peek(), view.peek()];
  if (!map || !shown) throw new Error('There is no map on screen to take a picture of');
  const picture = document.createElement('canvas');
  const context = blankContext(picture, seen);
  context.fillStyle = getComputedStyle(shown.element).backgroundColor;
  context.fillRect(0, 0, seen.width + 1, seen.height + 1);
  // WebGL keeps a frame only until it is shown, so it is drawn again to be copied.
  shown.scene.draw(map, seen);
  context.drawImage(shown.cells, 0, 0, picture.width / seen.ratio, picture.height / seen.ratio);
  drawOverlay(context, map, seen, []);
  const png = await new Promise<Blob | null>((resolve) => picture.toBlob(resolve));
  if (!png) throw new Error('The picture could not be made');
  return new Uint8Array(await png.arrayBuffer());
}
