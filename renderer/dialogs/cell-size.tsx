import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MapState } from '../../app/service/api.ts';
import { resampledSize } from '../../core/edit/resample.ts';
import { MAX_SIDE } from '../../core/map/limits.ts';
import { commit } from '../state/editing.ts';
import { Callout } from '../ui/callout.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { cells, count, distance, extent } from '../ui/words.ts';
import { CellSizeField } from './size-fields.tsx';

export function CellSizeDialog({ map }: { map: MapState }): VNode {
  const [cellSize, setCellSize] = useState(map.cellSize);
  const size = resampledSize(map, map.cellSize, cellSize);
  const tooLarge = Math.max(size.width, size.height) > MAX_SIDE;
  const run = (): void => void commit('Change cell size', [{ kind: 'resample', cellSize }]);
  return (
    <Dialog
      title="Change the cell size"
      submit={{ label: 'Resample', disabled: tooLarge || cellSize === map.cellSize, run }}
    >
      <CellSizeField value={cellSize} onChange={setCellSize} />
      <div class="labelled">
        <span>Now</span>
        {cells(map)} of {distance(map.cellSize)}
      </div>
      <div class="labelled" role="status">
        <span>After</span>
        <strong>
          {cells(size)} of {distance(cellSize)}
        </strong>
      </div>
      <p class="hint">
        The map still covers {extent(map, map.cellSize)}. Thin walls survive in larger cells, so narrow gaps may close.
        A version is kept first.
      </p>
      {tooLarge && <Callout problem>A map is at most {count(MAX_SIDE, 'cell')} a side. Choose larger cells.</Callout>}
    </Dialog>
  );
}
