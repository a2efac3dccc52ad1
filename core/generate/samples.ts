import type { Point, Size } from '../map/geometry.ts';
import { DEFAULT_PROFILE, DEFAULT_RULES, type GridMap } from '../map/grid-map.ts';
import type { Profile, Rules } from '../map/schema.ts';
import { nearestFree } from '../planner/nearest-free.ts';
import { CostField } from '../rules/cost-field.ts';
import type { Task } from '../task.ts';
import { CITY } from './city/palette.ts';
import { generateMap, type GeneratorKind } from './generate.ts';

interface Sample extends Size {
  readonly name: string;
  readonly seed: number;
  readonly cellSize: number;
  /** The route runs from the first to the second. */
  readonly places: Record<string, Point>;
  /** The route uses the first. */
  readonly profiles: Profile[];
}

function profile(name: string, rules: Partial<Rules>): Profile {
  return { id: name.toLowerCase(), name, rules: { ...DEFAULT_RULES, ...rules } };
}

function cityCosts(costs: Partial<Record<keyof typeof CITY, number | null>>): Rules['costs'] {
  return Object.entries(costs).map(([key, cost]) => ({ terrain: CITY[key as keyof typeof CITY], cost }));
}

const SAMPLES: Record<GeneratorKind, Sample> = {
  city: {
    name: 'Sample city',
    width: 1500,
    height: 1000,
    seed: 1,
    cellSize: 1,
    places: { Home: [250, 760], Cathedral: [985, 255], Market: [1010, 600], Lake: [690, 215] },
    profiles: [
      profile('Walker', { costs: cityCosts({ mainRoad: 1.2, bridge: 1, square: 1, path: 1 }) }),
      profile('Van', {
        clearance: 1,
        costs: cityCosts({
          mainRoad: 0.5,
          bridge: 0.5,
          ground: null,
          square: null,
          path: null,
          park: null,
          garden: null,
          trees: null,
        }),
      }),
      profile('Cable', {
        turnCost: 25,
        costs: cityCosts({ mainRoad: 2, ground: 1, park: 0.8, building: 8, water: 6 }),
      }),
    ],
  },
  maze: {
    name: 'Sample maze',
    width: 482,
    height: 322,
    seed: 1,
    cellSize: 0.25,
    places: { Entrance: [5, 5], Exit: [476, 316] },
    profiles: [
      profile('Walker', { clearance: 0.5 }),
      profile('Robot', { neighbours: 4, clearance: 0.75, turnCost: 1 }),
    ],
  },
  rooms: {
    name: 'Sample floor plan',
    width: 480,
    height: 320,
    seed: 1,
    cellSize: 0.25,
    places: { Reception: [15, 15], Workshop: [465, 305], Kitchen: [425, 35], Archive: [45, 285] },
    profiles: [
      profile('Walker', { clearance: 0.25 }),
      profile('Cable', { neighbours: 4, turnCost: 2, costs: [{ terrain: 1, cost: 30 }] }),
    ],
  },
  noise: {
    name: 'Sample landscape',
    width: 1200,
    height: 800,
    seed: 1,
    cellSize: 10,
    places: { Camp: [150, 650], Hut: [1050, 150] },
    profiles: [DEFAULT_PROFILE, profile('Pipeline', { turnCost: 300, costs: [{ terrain: 2, cost: 8 }] })],
  },
};

/** A map to start from, with named places, profiles and a route. */
export function sampleMap(kind: GeneratorKind, task?: Task): GridMap {
  const sample = SAMPLES[kind];
  const { name, cellSize, profiles } = sample;
  const map = { ...generateMap(kind, sample, sample.seed, task), name, cellSize, profiles };
  // Points go where the strictest profile can stand.
  const field = new CostField(map, profiles.reduce((a, b) => (b.rules.clearance > a.rules.clearance ? b : a)).rules);
  const places = Object.entries(sample.places).map(([label, near], index) => ({
    id: `place-${index}`,
    name: label,
    at: nearestFree(field, near) ?? near,
  }));
  const [start, goal] = places;
  const route = {
    id: 'route-0',
    name: `${start.name} to ${goal.name}`,
    colour: '#0072b2',
    visible: true,
    profile: profiles[0].id,
    stops: [start.id, goal.id],
    search: {},
  };
  return { ...map, places, routes: [route] };
}
