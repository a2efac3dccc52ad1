import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { reportError } from '../state/notices.ts';

export interface FieldProps<Value> {
  /** For screen readers; `Labelled` shows one. */
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => unknown;
}

interface TypedProps {
  /** Report every valid keystroke, as a form wants, and not only the finished value. */
  readonly live?: boolean;
  readonly optional?: boolean;
  readonly placeholder?: string;
  /** Looks like plain text until it is pointed at. */
  readonly quiet?: boolean;
}

export function Labelled(props: { text: string; hint?: string; children: ComponentChildren }): VNode {
  const { text, hint, children } = props;
  return (
    <label class="labelled" title={hint}>
      <span>{text}</span>
      {children}
    </label>
  );
}

export function TextField(props: FieldProps<string> & TypedProps & { maxLength?: number }): VNode {
  const { optional, maxLength = 200, onChange } = props;
  const limits = { required: !optional, maxLength, pattern: '.*\\S.*', dir: 'auto' } as const;
  return <DraftInput {...props} limits={limits} onChange={(text) => onChange(text.trim())} />;
}

interface NumberProps extends Omit<FieldProps<number>, 'value'>, TypedProps {
  readonly value: number | null;
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  readonly unit?: string;
}

export function NumberField(props: NumberProps): VNode {
  const { value, min, max, whole, unit, optional, onChange } = props;
  const limits = { type: 'number', required: !optional, min, max, step: whole ? 1 : 'any' } as const;
  return (
    <span class="with-unit">
      <DraftInput
        {...props}
        value={String(value ?? '')}
        limits={limits}
        onChange={(text) => text && onChange(Number(text))}
      />
      {unit && <span aria-hidden>{unit}</span>}
    </span>
  );
}

/** Holds what is being typed, so that a redraw cannot overwrite it. Enter or leaving ends it; Escape drops it. */
function DraftInput(props: FieldProps<string> & TypedProps & { limits: object }): VNode {
  const { label, value, live, limits, onChange } = props;
  const [draft, setDraft] = useState<string | null>(null);

  async function finish(input: HTMLInputElement): Promise<void> {
    if (draft === null || (live && !input.validity.valid)) return;
    if (!input.validity.valid) reportError(`${label} was not changed. ${input.validationMessage}`);
    else if (!live && input.value !== value) await onChange(input.value);
    setDraft((latest) => (latest === draft ? null : latest));
  }

  return (
    <input
      {...limits}
      class={props.quiet ? 'field quiet' : 'field'}
      aria-label={label}
      placeholder={props.placeholder}
      spellcheck={false}
      value={draft ?? value}
      onInput={({ currentTarget: input }) => {
        setDraft(input.value);
        if (live && input.validity.valid) onChange(input.value);
      }}
      onBlur={({ currentTarget: input }) => void finish(input)}
      onKeyDown={(event) => {
        const { key, isComposing, currentTarget: input } = event;
        // While an input method composes, Enter and Escape belong to it.
        if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
        if (live) return void finish(input);
        // A dialog around the field is neither submitted nor closed.
        event.preventDefault();
        if (key === 'Escape') input.value = value;
        input.blur();
      }}
    />
  );
}
