import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ActionIcon } from '../actions/action-button.tsx';
import { messageOf, reportError } from '../state/notices.ts';
import { attachInput } from '../tools/input/attach.ts';
import { zoom } from './camera.ts';
import { CostLegend } from './cost-legend.tsx';
import { Minimap } from './minimap.tsx';
import { showMap } from './surface.ts';

const percent = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 3, useGrouping: false });
const zoomText = computed(() => percent.format(zoom.value));

/** The open map, with all that is drawn over it. */
export function MapView(): VNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!element.current) return undefined;
    const mounted = new AbortController();
    attachInput(element.current, mounted.signal);
    showMap(element.current, mounted.signal).catch((error: unknown) =>
      reportError(`The map cannot be drawn: ${messageOf(error)}. Check that WebGL 2 is turned on.`),
    );
    return () => mounted.abort();
  }, []);
  return (
    <div class="map-frame">
      <div
        ref={element}
        class="map-view"
        tabIndex={0}
        role="application"
        aria-label="Map"
        aria-description="Arrow keys pan. Enter shows a cursor; then arrow keys move it and Enter uses the tool."
      >
        <canvas />
        <canvas />
      </div>
      <CostLegend />
      <div class="floating map-navigator">
        <Minimap />
        <div class="map-zoom">
          <ActionIcon id="view.zoom-out" />
          <span title="At 100%, a cell is one pixel">{zoomText}</span>
          <ActionIcon id="view.zoom-in" />
          <ActionIcon id="view.fit-map" />
        </div>
      </div>
    </div>
  );
}
