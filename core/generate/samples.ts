import type { Point } from '../map/geometry.ts';
import { DEFAULT_PROFILE, DEFAULT_RULES, type GridMap } from '../map/grid-map.ts';
import type { Profile, SavedRoute } from '../map/schema.ts';
import { nearestFree } from '../planner/nearest-free.ts';
import { CostField } from '../rules/cost-field.ts';
import type { Task } from '../task.ts';
import { generateMap, type GeneratorKind } from './generate.ts';
import { AVENUE, BUILDING, GROUND, PARK, ROAD, TREES, WATER } from './pattern.ts';

interface Sample {
  readonly name: string;
  readonly size: Point;
  readonly seed: number;
  /** The first two are the ends of its route. */
  readonly places: Readonly<Record<string, Point>>;
}

const SAMPLES: Record<GeneratorKind, Sample> = {
  city: {
    name: 'Sample city',
    size: [1024, 768],
    seed: 5,
    places: { Station: [150, 610], Library: [860, 150], Market: [330, 190], School: [790, 620] },
  },
  maze: { name: 'Sample maze', size: [193, 129], seed: 1, places: { Entrance: [2, 2], Exit: [190, 126] } },
  rooms: { name: 'Sample rooms', size: [313, 217], seed: 1, places: { Dock: [12, 204], Store: [300, 12] } },
  noise: { name: 'Sample terrain', size: [640, 448], seed: 3, places: { Camp: [50, 390], Lookout: [590, 60] } },
};

const costs = (byTerrain: Record<number, number | null>): Profile['rules']['costs'] =>
  Object.entries(byTerrain).map(([terrain, cost]) => ({ terrain: Number(terrain), cost }));

const CITY_PROFILES: Profile[] = [
  {
    id: 'walker',
    name: 'Walker',
    rules: { ...DEFAULT_RULES, neighbours: 16, costs: costs({ [ROAD]: 1.2, [AVENUE]: 2, [PARK]: 0.8 }) },
  },
  {
    id: 'van',
    name: 'Van',
    rules: { ...DEFAULT_RULES, clearance: 1, costs: costs({ [GROUND]: 20, [PARK]: null, [TREES]: null }) },
  },
  {
    id: 'cable',
    name: 'Cable',
    rules: { ...DEFAULT_RULES, turnCost: 10, costs: costs({ [ROAD]: 2, [AVENUE]: 3, [BUILDING]: 8, [WATER]: 5 }) },
  },
];

/** A generated map with named points and a route, ready to be played with. */
export function sampleMap(kind: GeneratorKind, task?: Task): GridMap {
  const {
    name,
    size: [width, height],
    seed,
    places: wanted,
  } = SAMPLES[kind];
  const map = generateMap(kind, { width, height }, seed, task);
  // Points go on a street where there are streets, so that every profile can reach them.
  const offLimits = kind === 'city' ? costs({ [GROUND]: null, [PARK]: null, [TREES]: null }) : [];
  const field = new CostField(map, { ...DEFAULT_RULES, clearance: 1, costs: offLimits });
  const places = Object.entries(wanted).map(([placeName, near]) => ({
    id: placeName.toLowerCase(),
    name: placeName,
    at: nearestFree(field, near) ?? near,
  }));
  const [start, goal] = places;
  const route: SavedRoute = {
    id: 'sample',
    name: `${start.name} to ${goal.name}`,
    colour: '#0072b2',
    visible: true,
    profile: DEFAULT_PROFILE.id,
    stops: [start.id, goal.id],
    search: {},
  };
  return {
    ...map,
    name,
    places,
    routes: [route],
    profiles: [DEFAULT_PROFILE, ...(kind === 'city' ? CITY_PROFILES : [])],
  };
}
