import { profileOf } from '../../core/map/grid-map.ts';
import type { Profile, Rules } from '../../core/map/schema.ts';
import { activeProfile, activeRoute, looseProfileId } from '../state/active.ts';
import { commit } from '../state/editing.ts';
import { freeName } from './naming.ts';
import { changeRoute } from './routes.ts';

/** The active route takes it, and so do the analyses. */
export async function chooseProfile(profile: string): Promise<void> {
  looseProfileId.value = profile;
  const route = activeRoute.peek();
  if (route) await changeRoute('Change profile', route.id, () => ({ profile }));
}

/** A copy of the active profile, which then takes its place. */
export async function addProfile(): Promise<void> {
  const id = crypto.randomUUID();
  const done = await commit('Add profile', (map) => {
    const route = activeRoute.peek();
    return [
      { kind: 'put-profile', profile: { ...activeProfile.peek(), id, name: freeName('Profile', map.profiles) } },
      ...(route ? [{ kind: 'put-route', route: { ...route, profile: id } } as const] : []),
    ];
  });
  if (done) looseProfileId.value = id;
}

export function deleteProfile(id: string): Promise<boolean> {
  return commit('Delete profile', [{ kind: 'delete-profile', id }]);
}

export function changeProfile(
  label: string,
  id: string,
  change: (profile: Profile) => Partial<Profile>,
): Promise<boolean> {
  return commit(label, (map) => {
    const profile = profileOf(map, id);
    return [{ kind: 'put-profile', profile: { ...profile, ...change(profile) } }];
  });
}

export function changeRules(id: string, change: Partial<Rules>): Promise<boolean> {
  return changeProfile('Change rules', id, ({ rules }) => ({ rules: { ...rules, ...change } }));
}

/** Undefined gives the terrain its own cost back. */
export function overrideCost(id: string, terrain: number, cost: number | null | undefined): Promise<boolean> {
  return changeProfile('Change cost', id, ({ rules }) => {
    const others = rules.costs.filter((entry) => entry.terrain !== terrain);
    return { rules: { ...rules, costs: cost === undefined ? others : [...others, { terrain, cost }] } };
  });
}
