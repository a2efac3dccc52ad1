import type { VNode } from 'preact';
import type { FieldProps } from './fields.tsx';

export function ColourField({ label, value, onChange }: FieldProps<string>): VNode {
  return (
    <input
      type="color"
      class="swatch"
      aria-label={label}
      title={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

export function Swatch({ colour }: { readonly colour: string }): VNode {
  return <span class="swatch" style={{ background: colour }} />;
}
