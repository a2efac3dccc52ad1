import { Circle, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_SIDE } from '../../core/map/limits.ts';
import { formatDistance } from '../canvas/units.ts';
import { reportError } from '../state/notices.ts';
import { activeTerrainId, openMap } from '../state/workspace.ts';
import { SELECTION_ACTIONS } from './actions.ts';
import { keepFocusOnMap } from './focus.ts';
import { keyboardCursor } from './input/pointing.ts';
import { measuredText, measurement } from './kinds/measure.ts';
import { floatingClip, selection } from './selection/selection.ts';
import { setSize, tip, type SizeSetting } from './settings.ts';
import { currentTool } from './tools.ts';

/** The slider is logarithmic, and reaches 2 to this power. Larger sizes can be typed. */
const SLIDER_OCTAVES = 9;

export function ToolOptions(): JSX.Element {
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

function TerrainChoice(): JSX.Element {
  const terrains = openMap.value?.terrains ?? [];
  const colour = terrains.find(({ id }) => id === activeTerrainId.value)?.colour;
  return (
    <span class="tool-option">
      <span class="tool-swatch" style={{ background: colour }} />
      <select
        class="field"
        aria-label="Paint with"
        value={activeTerrainId.value}
        onChange={({ currentTarget }) => (activeTerrainId.value = Number(currentTarget.value))}
      >
        {terrains.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

function SizeField({ setting }: { setting: SizeSetting }): JSX.Element {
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
      {cellSize !== 1 && <span class="tool-unit">{formatDistance(cells.value * cellSize)}</span>}
    </span>
  );
}

function TipChoice(): JSX.Element {
  const choices = [
    { shape: 'round', label: 'Round tip', Icon: Circle },
    { shape: 'square', label: 'Square tip', Icon: Square },
  ] as const;
  return (
    <span class="tool-buttons">
      {choices.map(({ shape, label, Icon }) => (
        <button
          key={shape}
          class="icon-button"
          aria-label={label}
          title={label}
          aria-pressed={tip.value === shape}
          onMouseDown={keepFocusOnMap}
          onClick={() => (tip.value = shape)}
        >
          <Icon size={12} fill="currentColor" />
        </button>
      ))}
    </span>
  );
}

function SelectionButtons(): JSX.Element {
  return (
    <span class="tool-buttons">
      {SELECTION_ACTIONS.map((action) => (
        <button
          key={action.id}
          class="icon-button"
          aria-label={action.label}
          title={action.shortcuts ? `${action.label} (${action.shortcuts[0]})` : action.label}
          disabled={!action.enabled?.()}
          onMouseDown={keepFocusOnMap}
          onClick={() => void action.run()?.catch(reportError)}
        >
          {action.icon && <action.icon size={16} />}
        </button>
      ))}
    </span>
  );
}

/** What is drawn on the map as a measure or a marquee, as text that can be read out or copied. */
function Reading(): JSX.Element | null {
  const [map, ends, rect] = [openMap.value, measurement.value, selection.value];
  if (map && ends) return <output>{measuredText(map, ends)}</output>;
  return rect && <output>{`${rect.width} × ${rect.height} at ${rect.x}, ${rect.y}`}</output>;
}
