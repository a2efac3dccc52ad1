import { ChevronDown, ChevronUp, X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { MapState } from '../../../app/service/api.ts';
import { stopsOf } from '../../../core/map/grid-map.ts';
import type { SavedRoute } from '../../../core/map/schema.ts';
import { ActionIcon } from '../../actions/action-button.tsx';
import { appendStop, moveStop, removeStop } from '../../edits/stops.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { namedOptions, Select } from '../../ui/choices.tsx';
import { Section } from '../../ui/section.tsx';
import { cell } from '../../ui/words.ts';

const TOOLS = ['route.order', 'route.round-trip', 'route.reverse', 'route.waypoint'];
const DRAGGED_STOP = 'application/x-gridway-stop';

export function StopList({ map, route }: { map: MapState; route: SavedRoute }): VNode {
  const stops = stopsOf(map, route);
  const others = map.places.filter(({ id }) => !route.stops.includes(id));
  return (
    <Section
      title="Stops"
      tools={TOOLS.map((id) => (
        <ActionIcon key={id} id={id} />
      ))}
    >
      <ol class="rows">
        {stops.map(({ id, name, at }, index) => (
          <li
            key={route.stops.indexOf(id) === index ? id : index}
            class="row"
            draggable
            onDragStart={({ dataTransfer }) => dataTransfer?.setData(DRAGGED_STOP, String(index))}
            onDragOver={(event) => event.dataTransfer?.types.includes(DRAGGED_STOP) && event.preventDefault()}
            onDrop={({ dataTransfer }) => {
              const from = dataTransfer?.getData(DRAGGED_STOP);
              if (from && Number(from) !== index) void moveStop(route, Number(from), index);
            }}
          >
            <span class="stop-mark" style={{ borderColor: route.colour }}>
              {id === route.stops[0] ? 'A' : index === stops.length - 1 ? 'B' : index}
            </span>
            <span class="name" dir="auto">
              {name}
            </span>
            <span class="aside">{cell(at)}</span>
            <span class="on-hover">
              <IconButton
                icon={ChevronUp}
                label={`Visit ${name} earlier`}
                disabled={index === 0}
                onClick={() => moveStop(route, index, index - 1)}
              />
              <IconButton
                icon={ChevronDown}
                label={`Visit ${name} later`}
                disabled={index === stops.length - 1}
                onClick={() => moveStop(route, index, index + 1)}
              />
              <IconButton icon={X} label={`Remove the stop ${name}`} onClick={() => removeStop(route.id, index)} />
            </span>
          </li>
        ))}
      </ol>
      {others.length > 0 && (
        <Select
          label="Add a point as a stop"
          value=""
          options={[['', 'Add a point as a stop…'], ...namedOptions(others)]}
          onChange={(id) => appendStop(route, id)}
        />
      )}
    </Section>
  );
}
