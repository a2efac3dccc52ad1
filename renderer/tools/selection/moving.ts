// Lifting cells and putting them down. Each move is saved, yet cells that move on uncover what they had landed on.
import type { MapState } from '../../../app/service/api.ts';
import type { Clip } from '../../../core/edit/schema.ts';
import type { Point, Rect } from '../../../core/map/geometry.ts';
import { GridDraft } from '../../../core/map/grid-draft.ts';
import { Grid } from '../../../core/map/grid.ts';
import { markBounds, type Mark } from '../../canvas/sketch.ts';
import { service } from '../../state/connection.ts';
import { changeMap, changesSettled } from '../../state/editing.ts';
import { openMap } from '../../state/workspace.ts';
import { save } from '../painting.ts';
import { cleared, copyCells, select, selection } from './selection.ts';

export interface Lifted {
  readonly clip: Clip;
  /** What the cells leave behind. */
  readonly hole: Mark;
}

/** What lies under the cells that were put down last. It holds until the selection or the map changes. */
let covered: { readonly rect: Rect; readonly hole: Mark; revision?: number } | undefined;

export async function lift(map: MapState, rect: Rect): Promise<Lifted> {
  const clip = await copyCells(map, rect);
  const landed = covered?.rect === rect && covered.revision === openMap.peek()?.revision ? covered : undefined;
  return { clip, hole: landed?.hole ?? cleared(map, rect) };
}

/** Puts `clip` down at `at`, as one step, and selects it. */
export function putDown(map: MapState, label: string, { clip, hole }: { clip: Clip; hole?: Mark }, at: Point): void {
  select(map, { x: at[0], y: at[1], width: clip.width, height: clip.height });
  const rect = selection.peek();
  if (rect) {
    void changeMap(async (before) => {
      const cells = withHole(before, rect, await service().copy({ map: before.id, rect }), hole);
      const beneath = { width: rect.width, height: rect.height, cells, terrains: before.terrains };
      covered = { rect, hole: { kind: 'paste', at: [rect.x, rect.y], clip: beneath } };
      return before;
    });
  }
  save(map, label, [...(hole ? [hole] : []), { kind: 'paste', at, clip }]);
  void changesSettled().then(() => {
    if (covered?.rect === rect) covered.revision = openMap.peek()?.revision;
  });
}

/** The cells of `rect` once `hole` is made, which may overlap it. */
function withHole(map: MapState, rect: Rect, { cells }: Clip, hole?: Mark): Uint8Array {
  if (!hole) return cells;
  const draft = new GridDraft(new Grid(map));
  draft.write(rect, cells);
  if (hole.kind === 'paste') draft.write(markBounds(hole), hole.clip.cells);
  else draft.fillRect(markBounds(hole), hole.terrain);
  return draft.finish().read(rect);
}
