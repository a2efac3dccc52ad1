import { Crosshair, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MapState } from '../../../app/service/api.ts';
import type { Place } from '../../../core/map/schema.ts';
import { ActionIcon } from '../../actions/action-button.tsx';
import { goTo } from '../../canvas/camera.ts';
import { changePlace, deletePlace } from '../../edits/places.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { cell, count } from '../../ui/words.ts';

const MOST_LISTED = 100;
const SEARCHED_FROM = 12;

export function PointList({ map: { places } }: { map: MapState }): VNode {
  const [sought, setSought] = useState('');
  const found = places.filter(({ name }) => name.toLowerCase().includes(sought.toLowerCase()));
  return (
    <Section title="Points" tools={<ActionIcon id="map.add-point" />}>
      {places.length === 0 && <p class="hint">Named points can be the stops of any route.</p>}
      {(places.length >= SEARCHED_FROM || sought) && (
        <TextField live optional label="Find a point" placeholder="Find a point" value={sought} onChange={setSought} />
      )}
      <ul class="rows">
        {found.slice(0, MOST_LISTED).map((place) => (
          <PointRow key={place.id} place={place} />
        ))}
      </ul>
      {found.length > MOST_LISTED && <p class="hint">And {count(found.length - MOST_LISTED, 'other')}.</p>}
    </Section>
  );
}

function PointRow({ place: { id, name, at } }: { place: Place }): VNode {
  return (
    <li class="row">
      <TextField
        quiet
        label={`Name of the point ${name}`}
        value={name}
        onChange={(next) => changePlace('Rename point', id, { name: next })}
      />
      <span class="aside">{cell(at)}</span>
      <span class="on-hover">
        <IconButton icon={Crosshair} label={`Go to ${name}`} onClick={() => goTo(at)} />
        <IconButton icon={Trash2} label={`Delete the point ${name}`} onClick={() => deletePlace(id)} />
      </span>
    </li>
  );
}
