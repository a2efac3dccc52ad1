import type { Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

/** Has the canvas draw `value` for as long as the component is on show. */
export function useShown<Value>(target: Signal<Value | null>, value: Value | null): void {
  useLayoutEffect(() => {
    target.value = value;
    return (): void => {
      if (target.peek() === value) target.value = null;
    };
  }, [target, value]);
}
