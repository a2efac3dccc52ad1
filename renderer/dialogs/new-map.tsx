import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Arguments } from '../../app/service/api.ts';
import { randomSeed } from '../edits/seed.ts';
import { service } from '../state/connection.ts';
import { switchMap } from '../state/maps.ts';
import { IconButton } from '../ui/buttons.tsx';
import { Choice, type Options } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Labelled, NumberField, TextField } from '../ui/fields.tsx';
import { extent } from '../ui/words.ts';
import { CellSizeField, SizeFields } from './size-fields.tsx';

type Recipe = Arguments<'createMap'>;

export const GENERATORS: Options<NonNullable<Recipe['generate']>> = [
  ['city', 'City', 'Streets, parks and a river'],
  ['maze', 'Maze', 'Winding passages'],
  ['rooms', 'Rooms', 'A floor with doors'],
  ['noise', 'Landscape', 'Lakes, forests and hills'],
];

export function NewMapDialog(): VNode {
  const [recipe, setRecipe] = useState<Recipe>(() => ({
    name: 'Untitled map',
    width: 512,
    height: 384,
    cellSize: 1,
    seed: randomSeed(),
  }));
  const change = (part: Partial<Recipe>): void => setRecipe((latest) => ({ ...latest, ...part }));
  const create = (stop: AbortSignal): Promise<void> =>
    switchMap('Creating the map', (job) => service().createMap({ ...recipe, job }), stop);
  return (
    <Dialog title="New map" submit={{ label: 'Create', run: create }}>
      <Labelled text="Name">
        <TextField live label="Name" value={recipe.name} onChange={(name) => change({ name })} />
      </Labelled>
      <SizeFields size={recipe} onChange={change} />
      <CellSizeField value={recipe.cellSize} onChange={(cellSize) => change({ cellSize })} />
      <p class="hint indented">The map covers {extent(recipe, recipe.cellSize)}.</p>
      <Choice
        look="cards"
        label="Start from"
        value={recipe.generate}
        options={[[undefined, 'Empty', 'Open ground to draw on'], ...GENERATORS]}
        onChange={(generate) => change({ generate })}
      />
      {recipe.generate && (
        <Labelled text="Seed" hint="The same seed gives the same map">
          <NumberField live whole label="Seed" value={recipe.seed ?? null} onChange={(seed) => change({ seed })} />
          <IconButton icon={Dices} label="Pick another" onClick={() => change({ seed: randomSeed() })} />
        </Labelled>
      )}
    </Dialog>
  );
}
