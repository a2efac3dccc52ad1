import { Check, CircleAlert, LoaderCircle } from 'lucide-preact';
import type { VNode } from 'preact';
import type { MapState } from '../../app/service/api.ts';
import { cellToWorld } from '../../core/formats/world.ts';
import { contains, type Point } from '../../core/map/geometry.ts';
import { connected, service } from '../state/connection.ts';
import { ground, unsavedChanges } from '../state/editing.ts';
import { hoveredCell, openMap } from '../state/workspace.ts';
import { Swatch } from '../ui/colours.tsx';
import { Progress } from '../ui/progress.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { cell, cells, distance, figure } from '../ui/words.ts';

/** The terrain is looked up where the pointer slows down, not at every cell that it passes. */
const HOVER_MS = 30;

export function StatusBar(): VNode {
  const map = openMap.value;
  return (
    <footer class="status-bar">
      <div class="pointer-status">{map && <Pointer map={map} />}</div>
      <Progress />
      {map && (
        <>
          <span>
            {cells(map)} of {distance(map.cellSize)}
          </span>
          <SavedState map={map} />
        </>
      )}
    </footer>
  );
}

function Pointer({ map }: { map: MapState }): VNode | null {
  const at = hoveredCell.value;
  return at && contains(map, at) ? <CellFacts map={map} at={at} /> : null;
}

function CellFacts({ map, at }: { map: MapState; at: Point }): VNode {
  const { value } = useAnswer({ label: 'Reading', about: [at, ground.value], delayMs: HOVER_MS }, () =>
    service().terrainAt({ map: map.id, at }),
  );
  const terrain = map.terrains.find(({ id }) => id === value);
  return (
    <>
      <span>Cell {cell(at)}</span>
      <span>{metresAt(map, at)}</span>
      {terrain && (
        <span>
          <Swatch colour={terrain.colour} />
          <bdi>{terrain.name}</bdi>
        </span>
      )}
    </>
  );
}

/** The centre of the cell: in the world where the map has a place in it, else from the top left. */
function metresAt(map: MapState, at: Point): string {
  if (!map.world) return at.map((index) => `${figure((index + 0.5) * map.cellSize)} m`).join(', ');
  const [east, north] = cellToWorld({ ...map, grid: map }, at);
  return `${figure(east)} m east, ${figure(north)} m north`;
}

function SavedState({ map }: { map: MapState }): VNode {
  const [Icon, text, tone] = !connected.value
    ? [CircleAlert, 'Offline', 'worse']
    : map.unwritable
      ? [CircleAlert, 'Cannot save', 'worse']
      : unsavedChanges.value > 0
        ? [LoaderCircle, 'Saving…', '']
        : [Check, 'Saved', ''];
  return (
    <span class={`saved ${tone}`} role="status" aria-label="Saved state" title={map.path}>
      <Icon size={13} />
      {text}
    </span>
  );
}
