import { expect, test } from 'vitest';
import { drawRouteText } from '../../../core/formats/route-text.ts';
import { DEFAULT_RULES } from '../../../core/map/grid-map.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { read, type Files } from './support.ts';

async function draw(files: Files, goal: [number, number], trace = false) {
  const { map } = await read(files);
  const stops = [[0, 0], goal] as const;
  const result = new Planner(map, DEFAULT_RULES).route({ stops, algorithm: 'dijkstra', trace });
  return [...drawRouteText(map, result, stops)].join('').trimEnd().split('\n');
}

test('the route is drawn over the map, with its length', async () => {
  expect(await draw({ 't.txt': '.#..\n...#' }, [3, 0])).toEqual([
    'S#*E',
    '***#',
    '',
    'Length 5 m, cost 5, 3 turns (dijkstra, the cheapest)',
  ]);
});

test('a terrain whose symbol is a mark gets a substitute and a legend', async () => {
  const lines = await draw({ 'a.map': 'type octile\nheight 1\nwidth 5\nmap\n...@S' }, [2, 0]);
  expect([lines[0], ...lines.slice(3)]).toEqual(['S*E@~', '@ wall: blocked', '~ swamp: cost 1']);
});

test('searched cells are marked and counted', async () => {
  const lines = await draw({ 't.txt': '.....\n....#' }, [3, 0], true);
  expect([lines[0], lines[1].slice(0, 3)]).toEqual(['S**E.', '+++']);
  expect(lines.at(-1)).toMatch(/^\+ searched: [67] cells$/);
});

test('no route is said in words', async () => {
  expect(await draw({ 't.txt': '.#.' }, [2, 0])).toEqual(['S#E', '', 'No route: unreachable']);
});
