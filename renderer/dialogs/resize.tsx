import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MapState } from '../../app/service/api.ts';
import { contains, sameSize, type Rect, type Size } from '../../core/map/geometry.ts';
import { commit } from '../state/editing.ts';
import { Callout } from '../ui/callout.tsx';
import { Choice } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { count, extent } from '../ui/words.ts';
import { SizeFields } from './size-fields.tsx';

export function ResizeDialog({ map }: { map: MapState }): VNode {
  const [size, setSize] = useState<Size>({ width: map.width, height: map.height });
  // How much of the change falls on the left, and on the top.
  const [left, setLeft] = useState(0);
  const [top, setTop] = useState(0);
  const rect = {
    x: Math.round(left * (map.width - size.width)),
    y: Math.round(top * (map.height - size.height)),
    ...size,
  };
  const lost = map.places.filter(({ at: [x, y] }) => !contains(size, [x - rect.x, y - rect.y])).length;
  const disabled = sameSize(size, map);
  return (
    <Dialog
      title="Resize or crop"
      submit={{ label: 'Resize', disabled, run: () => void commit('Resize', [{ kind: 'resize', rect }]) }}
    >
      <SizeFields size={size} onChange={(change) => setSize({ ...size, ...change })} />
      <Anchor text="Keep across" names={['Left', 'Centre', 'Right']} value={left} onChange={setLeft} />
      <Anchor text="Keep down" names={['Top', 'Middle', 'Bottom']} value={top} onChange={setTop} />
      <Outline map={map} rect={rect} />
      <p class="hint">
        The map will cover {extent(size, map.cellSize)}. New cells are {map.terrains[0].name}. A version is kept first.
      </p>
      {lost > 0 && <Callout problem>{count(lost, 'point')} outside the new edges will be deleted.</Callout>}
    </Dialog>
  );
}

function Anchor(props: { text: string; names: string[]; value: number; onChange: (share: number) => void }): VNode {
  const { text, names, value, onChange } = props;
  return (
    <div class="labelled">
      <span>{text}</span>
      <Choice label={text} value={value} options={names.map((name, index) => [index / 2, name])} onChange={onChange} />
    </div>
  );
}

function Outline({ map, rect }: { map: Size; rect: Rect }): VNode {
  const frame = [
    Math.min(0, rect.x),
    Math.min(0, rect.y),
    Math.max(map.width, rect.width),
    Math.max(map.height, rect.height),
  ];
  return (
    <div class="outline">
      <svg viewBox={frame.join(' ')} role="img" aria-label="The new edges over the present map">
        <rect class="before" width={map.width} height={map.height} />
        <rect class="after" {...rect} />
      </svg>
    </div>
  );
}
