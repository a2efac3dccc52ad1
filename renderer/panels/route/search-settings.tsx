import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import type { MapState } from '../../../app/service/api.ts';
import type { Algorithm, SavedRoute } from '../../../core/map/schema.ts';
import { ActionIcon } from '../../actions/action-button.tsx';
import { changeSearch } from '../../edits/routes.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { Checkbox, Select } from '../../ui/choices.tsx';
import { Labelled, NumberField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { ALGORITHM_NAMES } from '../../ui/words.ts';
import { ProfilePicker } from '../profile-picker.tsx';

const ALGORITHMS: Algorithm[] = ['auto', 'astar', 'dijkstra', 'jps', 'hpa', 'bfs', 'dfs'];

export function SearchSettings({ map, route }: { map: MapState; route: SavedRoute }): VNode {
  const { algorithm = 'auto', weight = 1, smooth = false, seed } = route.search;
  return (
    <Section
      title="Search"
      tools={
        <>
          {seed !== undefined && (
            <IconButton
              icon={RotateCcw}
              label={`Stop shuffling (seed ${seed})`}
              onClick={() => changeSearch(route, { seed: undefined })}
            />
          )}
          <ActionIcon id="route.shuffle" />
        </>
      }
    >
      <Labelled text="Profile">
        <ProfilePicker map={map} />
      </Labelled>
      <Labelled text="Algorithm">
        <Select
          label="Search algorithm"
          value={algorithm}
          options={ALGORITHMS.map((each) => [each, ALGORITHM_NAMES[each]])}
          onChange={(next) => changeSearch(route, { algorithm: next, weight: undefined })}
        />
      </Labelled>
      {algorithm === 'astar' && (
        <Labelled text="Weight" hint="Faster above 1. The route costs at most this many times the cheapest.">
          <NumberField
            label="Weight"
            value={weight}
            min={1}
            max={1000}
            onChange={(next) => changeSearch(route, { weight: next })}
          />
        </Labelled>
      )}
      <Checkbox
        label="Smooth into straight lines"
        value={smooth}
        onChange={(next) => changeSearch(route, { smooth: next })}
      />
    </Section>
  );
}
