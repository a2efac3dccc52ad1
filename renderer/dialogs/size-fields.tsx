import type { VNode } from 'preact';
import type { Size } from '../../core/map/geometry.ts';
import { MAX_CELL_SIZE, MAX_SIDE, MIN_CELL_SIZE } from '../../core/map/limits.ts';
import { Labelled, NumberField } from '../ui/fields.tsx';

const SIDES = [
  ['width', 'Width'],
  ['height', 'Height'],
] as const;

export function SizeFields({ size, onChange }: { size: Size; onChange: (change: Partial<Size>) => void }): VNode {
  return (
    <>
      {SIDES.map(([side, label]) => (
        <Labelled key={side} text={label}>
          <NumberField
            live
            whole
            label={label}
            unit="cells"
            value={size[side]}
            min={1}
            max={MAX_SIDE}
            onChange={(length) => onChange({ [side]: length })}
          />
        </Labelled>
      ))}
    </>
  );
}

export function CellSizeField(props: { value: number | null; onChange: (metres: number) => void }): VNode {
  return (
    <Labelled text="Cell size">
      <NumberField {...props} live label="Cell size" unit="m" min={MIN_CELL_SIZE} max={MAX_CELL_SIZE} />
    </Labelled>
  );
}
