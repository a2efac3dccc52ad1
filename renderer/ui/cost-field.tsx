import { Ban } from 'lucide-preact';
import type { VNode } from 'preact';
import { MAX_COST, MIN_COST } from '../../core/map/limits.ts';
import { IconButton } from './buttons.tsx';
import { NumberField, type FieldProps } from './fields.tsx';

/** A terrain's cost per metre, or null for blocked. `label` is the terrain's name. */
export function CostField({ label, value, onChange }: FieldProps<number | null>): VNode {
  const blocked = value === null;
  return (
    <span class="cost-field">
      <NumberField
        optional
        label={`Cost of ${label}`}
        value={value}
        min={MIN_COST}
        max={MAX_COST}
        placeholder="Blocked"
        onChange={onChange}
      />
      <IconButton icon={Ban} label={`Block ${label}`} pressed={blocked} onClick={() => onChange(blocked ? 1 : null)} />
    </span>
  );
}
