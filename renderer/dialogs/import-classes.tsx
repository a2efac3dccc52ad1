import type { VNode } from 'preact';
import type { ImportPreview } from '../../app/service/api.ts';
import type { ImportOptions } from '../../core/formats/schema.ts';
import { STARTER_TERRAINS } from '../../core/map/grid-map.ts';
import { Select } from '../ui/choices.tsx';
import { Swatch } from '../ui/colours.tsx';
import { CostField } from '../ui/cost-field.tsx';

type Assignments = NonNullable<ImportOptions['assign']>;

/** Which colour, tag, tile or value of the source becomes which terrain, and at what cost. */
export function ClassList(props: {
  preview: ImportPreview;
  assigned: Assignments;
  onChange: (assigned: Assignments) => void;
}): VNode | null {
  const { preview, assigned, onChange } = props;
  const names = [...preview.terrains, ...STARTER_TERRAINS].map(({ name }) => name);
  if (preview.classes.length === 0) return null;
  const terrainOf = (key: string, given: string): string => assigned.find((each) => each.key === key)?.terrain ?? given;
  const assign = (changes: Assignments): void =>
    onChange([...assigned.filter(({ key }) => !changes.some((change) => change.key === key)), ...changes]);
  // A cost belongs to a terrain, so it is set for every class that becomes it.
  const setCost = (terrain: string, cost: number | null): void =>
    assign(
      preview.classes
        .filter((each) => terrainOf(each.key, each.terrain) === terrain)
        .map(({ key }) => ({ key, terrain, cost })),
    );
  return (
    <div class="classes" role="group" aria-label="Terrain for each class">
      <span class="hint">In the file</span>
      <span class="hint">Becomes</span>
      <span class="hint">Cost per m</span>
      {preview.classes.map(({ key, label, colour, terrain: given }) => {
        const terrain = terrainOf(key, given);
        const cost = preview.terrains.find(({ name }) => name === terrain)?.cost ?? null;
        return [
          <span key={`class ${key}`} class="row plain" title={label}>
            <Swatch colour={colour} />
            <span class="name">{label}</span>
          </span>,
          <Select
            key={`terrain ${key}`}
            label={`Terrain for ${label}`}
            value={terrain}
            options={[...new Set([terrain, ...names, label])].sort().map((name) => [name, name])}
            onChange={(name) => assign([{ key, terrain: name }])}
          />,
          <CostField key={`cost ${key}`} label={label} value={cost} onChange={(next) => setCost(terrain, next)} />,
        ];
      })}
    </div>
  );
}
