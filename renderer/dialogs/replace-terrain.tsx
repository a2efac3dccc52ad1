import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MapState } from '../../app/service/api.ts';
import { service } from '../state/connection.ts';
import { commit } from '../state/editing.ts';
import { activeTerrainId } from '../state/workspace.ts';
import { selection } from '../tools/selection/selection.ts';
import { Checkbox, namedOptions, Select } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Labelled } from '../ui/fields.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { count } from '../ui/words.ts';

/** Deleting a terrain is replacing it everywhere, after which it leaves the palette. */
export function ReplaceTerrainDialog({ map, deleting }: { map: MapState; deleting?: boolean }): VNode {
  const [from, setFrom] = useState(activeTerrainId.peek());
  const [wanted, setWanted] = useState<number>();
  const others = map.terrains.filter(({ id }) => id !== from);
  const to = (others.find(({ id }) => id === wanted) ?? others[0]).id;
  const selected = deleting ? null : selection.peek();
  const [confined, setConfined] = useState(true);
  const census = useAnswer({ label: 'Counting cells', about: map.id }, () => service().countTerrains({ map: map.id }));
  const verb = deleting ? 'Delete' : 'Replace';
  const run = (): void =>
    void commit(`${verb} terrain`, [
      deleting
        ? { kind: 'delete-terrain', id: from, replacement: to }
        : { kind: 'replace', from, to, within: selected && confined ? selected : undefined },
    ]);
  return (
    <Dialog title={`${verb} a terrain`} submit={{ label: verb, run }}>
      <Labelled text={verb}>
        <Select
          label={`Terrain to ${verb.toLowerCase()}`}
          value={from}
          options={namedOptions(map.terrains)}
          onChange={setFrom}
        />
      </Labelled>
      <Labelled text="Its cells become">
        <Select label="Replacement" value={to} options={namedOptions(others)} onChange={setWanted} />
      </Labelled>
      {selected && <Checkbox label="Only inside the selection" value={confined} onChange={setConfined} />}
      <p class="hint indented">
        {census.value
          ? `The map holds ${count(census.value[from] ?? 0, 'cell')} of it.`
          : (census.error ?? 'Counting…')}
      </p>
    </Dialog>
  );
}
