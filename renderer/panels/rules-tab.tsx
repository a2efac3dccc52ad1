import { Plus, RotateCcw, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { MapState } from '../../app/service/api.ts';
import { MAX_COST } from '../../core/map/limits.ts';
import type { Profile, Rules, Terrain } from '../../core/map/schema.ts';
import { addProfile, changeProfile, changeRules, deleteProfile, overrideCost } from '../edits/profiles.ts';
import { activeProfile, activeRoute } from '../state/active.ts';
import { IconButton } from '../ui/buttons.tsx';
import { Choice, Select, type Options } from '../ui/choices.tsx';
import { Swatch } from '../ui/colours.tsx';
import { CostField } from '../ui/cost-field.tsx';
import { Labelled, NumberField, TextField } from '../ui/fields.tsx';
import { Section } from '../ui/section.tsx';
import { count } from '../ui/words.ts';
import { ProfilePicker } from './profile-picker.tsx';
import { RouteSummary } from './route/summary.tsx';

const NEIGHBOURS: Options<Rules['neighbours']> = [
  [4, '4', 'Along rows and columns only'],
  [8, '8', 'Diagonals too'],
  [16, '16', "A knight's moves too"],
  [32, '32', 'Every direction within three cells'],
];
const CORNERS: Options<Rules['corners']> = [
  ['never', 'Never'],
  ['one', 'If one side is free'],
  ['always', 'Always'],
];

export function RulesTab({ map }: { map: MapState }): VNode {
  const profile = activeProfile.value;
  const route = activeRoute.value;
  const { id, name } = profile;
  return (
    <>
      <div class="scrolling" key={id}>
        <Section
          title="Profile"
          tools={
            <>
              <IconButton
                icon={Trash2}
                label={`Delete the profile ${name}`}
                disabled={map.profiles.length === 1}
                onClick={() => deleteProfile(id)}
              />
              <IconButton icon={Plus} label="New profile" onClick={addProfile} />
            </>
          }
        >
          <Labelled
            text="In use"
            hint={`By ${count(map.routes.filter((each) => each.profile === id).length, 'route')}`}
          >
            <ProfilePicker map={map} />
          </Labelled>
          <Labelled text="Name">
            <TextField
              label="Profile name"
              value={name}
              onChange={(next) => changeProfile('Rename profile', id, () => ({ name: next }))}
            />
          </Labelled>
        </Section>
        <Movement profile={profile} />
        <Section title="Cost per metre in this profile">
          <ul class="rows">
            {map.terrains.map((terrain) => (
              <TerrainCost key={terrain.id} terrain={terrain} profile={profile} />
            ))}
          </ul>
        </Section>
      </div>
      {route && route.stops.length > 1 && (
        <footer>
          <RouteSummary map={map} route={route} />
        </footer>
      )}
    </>
  );
}

function Movement({ profile: { id, rules } }: { profile: Profile }): VNode {
  return (
    <Section title="Movement">
      <div class="labelled">
        <span>Neighbours</span>
        <Choice
          label="Neighbours"
          value={rules.neighbours}
          options={NEIGHBOURS}
          onChange={(neighbours) => changeRules(id, { neighbours })}
        />
      </div>
      <Labelled text="Cut corners" hint="Whether a diagonal move may graze a blocked cell">
        <Select
          label="Cut corners"
          value={rules.corners}
          options={CORNERS}
          onChange={(corners) => changeRules(id, { corners })}
        />
      </Labelled>
      <Labelled text="Turn cost" hint="Added at every change of direction">
        <NumberField
          label="Turn cost"
          value={rules.turnCost}
          min={0}
          max={MAX_COST}
          onChange={(turnCost) => changeRules(id, { turnCost })}
        />
      </Labelled>
      <Labelled text="Clearance" hint="The distance to keep from blocked cells">
        <NumberField
          label="Clearance"
          unit="m"
          value={rules.clearance}
          min={0}
          onChange={(clearance) => changeRules(id, { clearance })}
        />
      </Labelled>
    </Section>
  );
}

function TerrainCost({ terrain, profile }: { terrain: Terrain; profile: Profile }): VNode {
  const override = profile.rules.costs.findLast((entry) => entry.terrain === terrain.id);
  return (
    <li class="row plain">
      <Swatch colour={terrain.colour} />
      <span class="name" dir="auto">
        {terrain.name}
      </span>
      {override && (
        <IconButton
          icon={RotateCcw}
          label={`Use ${terrain.name}'s own cost`}
          onClick={() => overrideCost(profile.id, terrain.id, undefined)}
        />
      )}
      <CostField
        label={`${terrain.name} in ${profile.name}`}
        value={(override ?? terrain).cost}
        onChange={(cost) => overrideCost(profile.id, terrain.id, cost === terrain.cost ? undefined : cost)}
      />
    </li>
  );
}
