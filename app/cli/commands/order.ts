import { bestOrder } from '../../../core/analysis/stop-order.ts';
import { InputError } from '../../../core/errors.ts';
import type { ImportOptions } from '../../../core/formats/schema.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { isProvenOrder } from '../../operations/matrix.ts';
import { EXIT } from '../exit-status.ts';
import { withMap } from '../maps.ts';
import { checkOutput, jsonLine, writeOutput } from '../output.ts';
import { costsBetween, type CostFlags } from '../query/costs.ts';
import { placesOf } from '../query/places.ts';
import { rulesOf, searchOf } from '../query/rules.ts';
import { planNamed, writeRouteOutput, type RouteOutputFlags } from '../route-output.ts';
import { tell } from '../terminal.ts';

interface Flags extends ImportOptions, CostFlags, RouteOutputFlags {
  readonly roundTrip: boolean;
}

export async function run(path: string, points: string | undefined, flags: Flags): Promise<void> {
  checkOutput(flags, points);
  await withMap(path, flags, async (source) => {
    const places = await placesOf(source, points);
    if (places.length < 2) throw new InputError(`${points ?? path}: an order needs at least two points`);
    const cells = places.map(({ at }) => at);
    const matrix = await costsBetween(source, cells, flags);
    const best = bestOrder(matrix.costs, flags.roundTrip);
    if (!best) {
      const cutOff = places.filter((_, index) => index > 0 && matrix.costs[0][index] === null);
      tell(`No route from ${places[0].name} to ${cutOff.map(({ name }) => name).join(', ')}`);
      process.exitCode = EXIT.noRoute;
      return;
    }

    const visits = flags.roundTrip ? [...best.order, 0] : best.order;
    const order = visits.map((index) => places[index].name);
    const rules = rulesOf(source, flags);
    const planner = new Planner(source.map, rules, { cache: source.cache });
    const route = planNamed(planner, 'Best order', { ...searchOf(flags), stops: visits.map((index) => cells[index]) });
    const optimal = route.result.optimal && isProvenOrder(best, matrix, rules);
    if (flags.format === 'json') await writeOutput(flags, jsonLine({ order, ...route.result, optimal }));
    else await writeRouteOutput(source.map, [{ ...route, result: { ...route.result, optimal } }], flags);
    tell(`Order: ${order.join(', ')}`);
  });
}
