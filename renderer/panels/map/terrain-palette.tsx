import { Replace, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { MapState } from '../../../app/service/api.ts';
import type { Terrain } from '../../../core/map/schema.ts';
import { ActionIcon } from '../../actions/action-button.tsx';
import { ReplaceTerrainDialog } from '../../dialogs/replace-terrain.tsx';
import { changeTerrain } from '../../edits/terrains.ts';
import { activeProfile } from '../../state/active.ts';
import { showDialog } from '../../state/layout.ts';
import { activeTerrainId } from '../../state/workspace.ts';
import { chooseTool } from '../../tools/controller.ts';
import { currentTool } from '../../tools/tools.ts';
import { Button } from '../../ui/buttons.tsx';
import { RadioRow } from '../../ui/choices.tsx';
import { ColourField } from '../../ui/colours.tsx';
import { CostField } from '../../ui/cost-field.tsx';
import { Labelled, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { figure } from '../../ui/words.ts';

const costText = (cost: number | null): string => (cost === null ? 'Blocked' : figure(cost));

function paintWith(id: number): void {
  activeTerrainId.value = id;
  if (!currentTool().paints) chooseTool('brush');
}

export function TerrainPalette({ map }: { map: MapState }): VNode {
  const active = map.terrains.find(({ id }) => id === activeTerrainId.value);
  return (
    <Section
      title="Terrain"
      tools={
        <>
          <ActionIcon id="view.costs" />
          <ActionIcon id="map.add-terrain" />
        </>
      }
    >
      <div class="rows tall" role="radiogroup" aria-label="Terrain to paint with">
        {map.terrains.map(({ id, name, colour, cost }) => (
          <RadioRow
            key={id}
            group="terrain"
            name={name}
            colour={colour}
            checked={id === active?.id}
            onPick={() => paintWith(id)}
          >
            <span class="aside">{costText(cost)}</span>
          </RadioRow>
        ))}
      </div>
      {active && <TerrainEditor key={active.id} map={map} terrain={active} />}
    </Section>
  );
}

function TerrainEditor({ map, terrain }: { map: MapState; terrain: Terrain }): VNode {
  const { id, name, colour, symbol, cost } = terrain;
  const profile = activeProfile.value;
  const override = profile.rules.costs.findLast((entry) => entry.terrain === id);
  const alone = map.terrains.length === 1;
  return (
    <div class="terrain-editor">
      <div class="row plain">
        <ColourField
          label="Terrain colour"
          value={colour}
          onChange={(next) => changeTerrain('Recolour terrain', id, { colour: next })}
        />
        <TextField
          label="Terrain name"
          value={name}
          onChange={(next) => changeTerrain('Rename terrain', id, { name: next })}
        />
      </div>
      <Labelled text="Cost / m" hint="Per metre. A high cost makes an obstacle that can be crossed">
        <CostField label={name} value={cost} onChange={(next) => changeTerrain('Change cost', id, { cost: next })} />
      </Labelled>
      {override && (
        <p class="hint">
          In the profile {profile.name}: {costText(override.cost)}
        </p>
      )}
      <Labelled text="Symbol" hint="The character that stands for it in text maps">
        <TextField
          optional
          label="Terrain symbol"
          placeholder="None"
          maxLength={1}
          value={symbol ?? ''}
          onChange={(next) => changeTerrain('Change symbol', id, { symbol: next || null })}
        />
      </Labelled>
      <div class="button-row">
        <Button icon={Replace} disabled={alone} onClick={() => showDialog(<ReplaceTerrainDialog map={map} />)}>
          Replace
        </Button>
        <Button icon={Trash2} disabled={alone} onClick={() => showDialog(<ReplaceTerrainDialog map={map} deleting />)}>
          Delete
        </Button>
      </div>
    </div>
  );
}
