// The parts of a recorded search that are not cells: jump points, and the clusters and entrances of HPA*.
import { clamp, overlap, type Rect } from '../../../core/map/geometry.ts';
import { searchOverlay } from '../../state/workspace.ts';
import { isInView, middleOnScreen, rectOnScreen, type Pixel, type View } from '../view.ts';
import { drawDots, INK, PAPER, pathThrough, strokePath, type Context } from './pen.ts';

const CLUSTER = '#4338ca';
const JUMP_POINT = '#c026d3';
const ENTRANCE = '#f59e0b';
/** More would hide the map. Jump points are still drawn as cells. */
const MOST_DOTS = 4000;

export function drawSearch(context: Context, map: Rect, view: View): void {
  if (!searchOverlay.value) return;
  const { trace, jumpPoints, shown } = searchOverlay.value;
  const clusters = new Path2D();
  for (const cluster of trace.clusters) {
    const { x, y, width, height } = rectOnScreen(view, overlap(cluster, map));
    if (width >= 3 && isInView(view, { x, y }, Math.max(width, height))) {
      clusters.rect(Math.round(x) + 0.5, Math.round(y) + 0.5, width, height);
    }
  }
  strokePath(context, clusters, { colour: CLUSTER, width: 1, casing: 0, opacity: 0.8 });
  const radius = clamp(view.zoom * 0.4, 1.5, 5);
  drawDots(context, dotsInView(view, trace.entrances), radius, ENTRANCE, INK);
  if (jumpPoints) {
    drawDots(
      context,
      dotsInView(view, trace.expanded.subarray(0, 2 * Math.floor(shown))),
      radius + 1,
      JUMP_POINT,
      PAPER,
    );
  }
  strokePath(context, pathThrough(view, trace.abstractRoute), { colour: INK, width: 2, dash: [5, 5] });
}

/** The last of the packed cells that are in view. */
function dotsInView(view: View, cells: Int32Array): Pixel[] {
  const dots: Pixel[] = [];
  for (let at = cells.length - 2; at >= 0 && dots.length < MOST_DOTS; at -= 2) {
    const dot = middleOnScreen(view, [cells[at], cells[at + 1]]);
    if (isInView(view, dot, 8)) dots.push(dot);
  }
  return dots;
}
