import type { VNode } from 'preact';
import type { MapState } from '../../app/service/api.ts';
import { chooseProfile } from '../edits/profiles.ts';
import { activeProfile } from '../state/active.ts';
import { namedOptions, Select } from '../ui/choices.tsx';

export function ProfilePicker({ map }: { map: MapState }): VNode {
  const options = namedOptions(map.profiles);
  return <Select label="Active profile" value={activeProfile.value.id} options={options} onChange={chooseProfile} />;
}
