import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Swatch } from './colours.tsx';
import type { FieldProps } from './fields.tsx';
import { reveal } from './reveal.ts';

export type Options<Value> = readonly (readonly [value: Value, label: string, hint?: string])[];
type ChoiceProps<Value> = FieldProps<Value> & { readonly options: Options<Value> };

export function namedOptions<Id>(items: readonly { readonly id: Id; readonly name: string }[]): Options<Id> {
  return items.map(({ id, name }) => [id, name]);
}

export function Select<Value>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  return (
    <select
      class="field"
      aria-label={label}
      value={options.findIndex(([option]) => option === value)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
    >
      {options.map(([, text], index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Radio buttons: side by side, or as `cards` that show their hints. */
export function Choice<Value>(props: ChoiceProps<Value> & { readonly look?: 'segments' | 'cards' | 'tabs' }): VNode {
  const { label, value, options, look = 'segments', onChange } = props;
  const name = useId();
  return (
    <div class={look} role="radiogroup" aria-label={label}>
      {options.map(([option, text, hint]) => (
        <label key={text} title={look === 'cards' ? undefined : hint}>
          <input
            type="radio"
            class="covering"
            name={name}
            aria-label={text}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
          {look === 'cards' && <small>{hint}</small>}
        </label>
      ))}
    </div>
  );
}

/** One of a list, of which one is chosen. `onPick` is called for the chosen one too. */
export function RadioRow(props: {
  group: string;
  name: string;
  colour?: string;
  checked: boolean;
  onPick: () => void;
  children: ComponentChildren;
}): VNode {
  const { group, name, colour, checked, onPick, children } = props;
  return (
    <label class="row" ref={checked ? reveal : undefined}>
      <input type="radio" class="covering" name={group} aria-label={name} checked={checked} onClick={onPick} />
      {colour && <Swatch colour={colour} />}
      <span class="name" dir="auto">
        {name}
      </span>
      {children}
    </label>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}
