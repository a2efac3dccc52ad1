import { effect, type ReadonlySignal } from '@preact/signals';

/**
 * Calls `draw` in the next frame, and then at most once a frame when a signal that it read has changed. While nothing
 * changes, no frame is asked for. Returns a function that stops it.
 */
export function drawOnChange(draw: () => void): () => void {
  let stopWatching: (() => void) | undefined;
  const run = (): void => {
    stopWatching?.();
    let drawn = false;
    stopWatching = effect(() => {
      // The second run reads no signal, so there is no third.
      if (drawn) frame = requestAnimationFrame(run);
      else draw();
      drawn = true;
    });
  };
  let frame = requestAnimationFrame(run);
  return () => {
    stopWatching?.();
    cancelAnimationFrame(frame);
  };
}

/** Inside `draw`, asks to be drawn again when `changes` rises, whatever its value. */
export function redrawOn(changes: ReadonlySignal<number>): number {
  return changes.value;
}
