// Keeps the two canvases of the view drawn, and the camera in step with the window and the open map.
import { effect, signal, untracked, type Signal } from '@preact/signals';
import { host } from '../state/connection.ts';
import { openMap } from '../state/workspace.ts';
import { fitMap, recallView, rememberView, resizeView, view } from './camera.ts';
import { guides } from './feedback.ts';
import { drawOnChange, redrawOn } from './frames.ts';
import { awaitingTiles, mapExtent, refreshTiles } from './map-tiles.ts';
import { drawOverlay } from './overlay/overlay.ts';
import { blankContext } from './overlay/pen.ts';
import { Scene } from './scene.ts';
import { dropAllMarks } from './sketch.ts';

export interface Surface {
  readonly element: HTMLElement;
  readonly cells: HTMLCanvasElement;
  readonly scene: Scene;
}

export const surface: Signal<Surface | null> = signal(null);

/** Draws into `element` until `stop` is aborted. */
export async function showMap(element: HTMLElement, stop: AbortSignal): Promise<void> {
  const onStop = (undo: () => void): void => (stop.aborted ? undo() : stop.addEventListener('abort', undo));
  const [cells, lines] = element.querySelectorAll('canvas');
  followSize(element, stop);
  onStop(followOpenMap(stop));
  onStop(host().listen(refreshTiles));

  const restored = signal(0);
  lines.addEventListener('contextrestored', () => restored.value++);
  const scene = await Scene.on(cells);
  surface.value = { element, cells, scene };
  const drawCells = (): void => {
    if (!openMap.value) return;
    const { centre, zoom, ratio } = view.value;
    element.ariaBusy = String(!scene.draw(openMap.value, view.value));
    element.dataset.view = [...centre, zoom].join();
    for (const { style } of [cells, lines]) {
      style.width = `${cells.width / ratio}px`;
      style.height = `${cells.height / ratio}px`;
    }
  };
  const drawLines = (): void => {
    redrawOn(restored);
    element.toggleAttribute('data-stale', awaitingTiles.value);
    if (!openMap.value || awaitingTiles.value) return;
    drawOverlay(blankContext(lines, view.value), openMap.value, view.value, guides.value);
  };
  onStop(drawOnChange(drawCells));
  onStop(drawOnChange(drawLines));
  onStop(() => {
    if (surface.peek()?.scene === scene) surface.value = null;
    scene.destroy();
  });
}

function followSize(element: HTMLElement, stop: AbortSignal): void {
  const measure = (): void => {
    const size = element.getBoundingClientRect();
    if (size.width >= 1 && size.height >= 1) resizeView(size, devicePixelRatio);
  };
  // Moving to a screen with another pixel ratio changes no size, so it needs a watch of its own.
  const watchRatio = (): void => {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, {
      once: true,
      signal: stop,
    });
  };
  watchRatio();
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  stop.addEventListener('abort', () => observer.disconnect());
}

/** A map opens where it was last looked at. One that takes another size is fitted anew. */
function followOpenMap(stop: AbortSignal): () => void {
  let shown: string | undefined;
  const remember = (): void => {
    if (shown !== undefined) rememberView(shown);
  };
  addEventListener('pagehide', remember, { signal: stop });
  return effect(() => {
    const path = mapExtent.value && openMap.peek()?.path;
    untracked(() => {
      dropAllMarks();
      if (path === shown) fitMap();
      else if (path) recallView(path);
      shown = path;
    });
    return remember;
  });
}
