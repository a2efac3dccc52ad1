import { InputError } from '../../../core/errors.ts';
import type { ImportOptions } from '../../../core/formats/schema.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { withMap } from '../maps.ts';
import { checkOutput } from '../output.ts';
import { savedRouteOf, stopsOf, type PointFlags } from '../query/points.ts';
import { rulesOf, searchOf, type RuleFlags, type SearchFlags } from '../query/rules.ts';
import { plan, writePlanned, type PlannedRoute, type RouteOutputFlags } from '../route-output.ts';

interface Flags extends ImportOptions, PointFlags, RuleFlags, SearchFlags, RouteOutputFlags {
  readonly all?: boolean;
  readonly showSearched?: boolean;
}

export async function run(path: string, flags: Flags): Promise<void> {
  if (flags.showSearched && flags.format !== 'text') throw new InputError('--show-searched is for --format text');
  checkOutput(flags);
  await withMap(path, flags, async (source) => {
    const { map, cache } = source;
    const wanted = flags.all ? map.routes.filter(({ stops }) => stops.length > 1) : [savedRouteOf(source, flags)];
    if (wanted.length === 0) throw new InputError(`${path}: it has no saved routes`);
    const routes: PlannedRoute[] = [];
    for (const saved of wanted) {
      const query = {
        ...searchOf(flags, saved),
        stops: await stopsOf(source, flags, saved),
        trace: flags.showSearched,
      };
      routes.push(plan(new Planner(map, rulesOf(source, flags, saved), { cache }), saved?.name ?? 'Route', query));
    }
    await writePlanned(map, routes, flags);
  });
}
