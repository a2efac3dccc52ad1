import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MapState } from '../../app/service/api.ts';
import { loadGeography, worldToCell } from '../../core/formats/world.ts';
import { contains, type Point } from '../../core/map/geometry.ts';
import { goTo } from '../canvas/camera.ts';
import { addPlace } from '../edits/places.ts';
import { Checkbox, Choice } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Labelled, NumberField } from '../ui/fields.tsx';
import { cell } from '../ui/words.ts';

const AXES = { Cells: ['X', 'Y'], Metres: ['X', 'Y'], World: ['East', 'North'], Degrees: ['Longitude', 'Latitude'] };
type Units = keyof typeof AXES;

export function GoToDialog({ map }: { map: MapState }): VNode {
  const [units, setUnits] = useState<Units>('Cells');
  const [typed, setTyped] = useState<(number | null)[]>([null, null]);
  const [marking, setMarking] = useState(false);
  const offered: Units[] = ['Cells', map.world ? 'World' : 'Metres'];
  if (map.world?.projection) offered.push('Degrees');

  async function run(): Promise<void> {
    const at = await cellOf(map, units, [typed[0] ?? 0, typed[1] ?? 0]);
    if (!contains(map, at)) {
      throw new Error(
        `Cell ${cell(at)} is outside the map, which runs from 0, 0 to ${cell([map.width - 1, map.height - 1])}.`,
      );
    }
    goTo(at);
    if (marking) void addPlace(at);
  }

  return (
    <Dialog title="Go to a coordinate" submit={{ label: 'Go', run }}>
      <Choice label="Units" value={units} options={offered.map((each) => [each, each])} onChange={setUnits} />
      {AXES[units].map((axis, index) => (
        <Labelled key={index} text={axis}>
          <NumberField
            live
            whole={units === 'Cells'}
            label={axis}
            value={typed[index]}
            onChange={(value) => setTyped((latest) => latest.with(index, value))}
          />
        </Labelled>
      ))}
      <Checkbox label="Add a point there" value={marking} onChange={setMarking} />
    </Dialog>
  );
}

async function cellOf(map: MapState, units: Units, position: Point): Promise<Point> {
  if (units === 'Cells') return position;
  if (units === 'Metres') return [Math.floor(position[0] / map.cellSize), Math.floor(position[1] / map.cellSize)];
  const placed = { ...map, grid: map };
  const geography = units === 'Degrees' ? await loadGeography(placed) : null;
  return geography ? geography.toCell(position) : worldToCell(placed, position);
}
