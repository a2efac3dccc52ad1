import { Circle, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { MAX_SIDE } from '../../core/map/limits.ts';
import { ActionIcon } from '../actions/action-button.tsx';
import { actionsIn } from '../actions/registry.ts';
import { activeTerrainId, openMap } from '../state/workspace.ts';
import { IconButton } from '../ui/buttons.tsx';
import { namedOptions, Select } from '../ui/choices.tsx';
import { Swatch } from '../ui/colours.tsx';
import { keepFocusOnMap } from '../ui/focus.ts';
import { distance } from '../ui/words.ts';
import { keyboardCursor } from './input/pointing.ts';
import { measuredText, measurement } from './kinds/measure.ts';
import { floatingClip, selection } from './selection/selection.ts';
import { setSize, tip, type SizeSetting } from './settings.ts';
import { currentTool } from './tools.ts';

/** The slider is logarithmic, and reaches 2 to this power. Larger sizes can be typed. */
const SLIDER_OCTAVES = 9;
const TIPS = [
  ['round', 'Round tip', Circle],
  ['square', 'Square tip', Square],
] as const;

export function ToolOptions(): VNode {
  const tool = currentTool();
  const hint = keyboardCursor.value
    ? 'Arrow keys move the cursor, further with Shift. Enter presses and lets go; Escape leaves.'
    : floatingClip.value
      ? 'Click to place the cells, or press Escape.'
      : tool.hint;
  return (
    <div class="tool-options" role="group" aria-label="Tool options">
      <strong>{tool.label}</strong>
      {(tool.paints || tool.id === 'eyedropper') && <TerrainChoice />}
      {tool.size && <SizeField setting={tool.size} />}
      {tool.size && <TipChoice />}
      {tool.id === 'select' && <SelectionButtons />}
      <Reading />
      <span class="tool-hint" title={hint}>
        {hint}
      </span>
    </div>
  );
}

function TerrainChoice(): VNode {
  const terrains = openMap.value?.terrains ?? [];
  const active = terrains.find(({ id }) => id === activeTerrainId.value);
  return (
    <span class="tool-option">
      {active && <Swatch colour={active.colour} />}
      <Select
        label="Paint with"
        value={activeTerrainId.value}
        options={namedOptions(terrains)}
        onChange={(id) => (activeTerrainId.value = id)}
      />
    </span>
  );
}

function SizeField({ setting }: { setting: SizeSetting }): VNode {
  const { label, cells } = setting;
  const cellSize = openMap.value?.cellSize ?? 1;
  return (
    <span class="tool-option">
      {label}
      <input
        type="range"
        aria-hidden="true"
        tabIndex={-1}
        max={SLIDER_OCTAVES}
        step="any"
        value={Math.log2(cells.value)}
        onInput={({ currentTarget }) => setSize(setting, 2 ** currentTarget.valueAsNumber)}
        onPointerUp={keepFocusOnMap}
      />
      <input
        class="field"
        type="number"
        aria-label={`${label} in cells`}
        title={`${label} in cells ([ and ])`}
        min={1}
        max={MAX_SIDE}
        value={cells.value}
        onInput={({ currentTarget }) => setSize(setting, currentTarget.valueAsNumber)}
        onBlur={({ currentTarget }) => (currentTarget.valueAsNumber = cells.peek())}
        onKeyDown={(event) => event.key === 'Enter' && keepFocusOnMap(event)}
      />
      {cellSize !== 1 && <span class="tool-unit">{distance(cells.value * cellSize)}</span>}
    </span>
  );
}

function TipChoice(): VNode {
  return (
    <span class="tool-buttons">
      {TIPS.map(([shape, label, icon]) => (
        <IconButton
          key={shape}
          icon={icon}
          label={label}
          pressed={tip.value === shape}
          onClick={() => (tip.value = shape)}
        />
      ))}
    </span>
  );
}

function SelectionButtons(): VNode {
  return (
    <span class="tool-buttons">
      {actionsIn('Edit/transform').map(({ id }) => (
        <ActionIcon key={id} id={id} />
      ))}
    </span>
  );
}

/** What is drawn on the map as a measure or a marquee, as text that can be read out or copied. */
function Reading(): VNode | null {
  const [map, ends, rect] = [openMap.value, measurement.value, selection.value];
  if (map && ends) return <output>{measuredText(map, ends)}</output>;
  return rect && <output>{`${rect.width} × ${rect.height} at ${rect.x}, ${rect.y}`}</output>;
}
