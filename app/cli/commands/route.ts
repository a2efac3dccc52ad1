import { InputError } from '../../../core/errors.ts';
import type { ImportOptions } from '../../../core/formats/schema.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { withMap } from '../maps.ts';
import { checkOutput } from '../output.ts';
import { askedStops, savedRouteOf, type PointFlags } from '../query/points.ts';
import { rulesOf, searchOf, type RuleFlags, type SearchFlags } from '../query/rules.ts';
import { planNamed, writeRouteOutput, type RouteWithStops, type RouteOutputFlags } from '../route-output.ts';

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
    const routes: RouteWithStops[] = [];
    // Routes under the same rules share all that their planner works out.
    const planners = new Map<string, Planner>();
    for (const saved of wanted) {
      const rules = rulesOf(source, flags, saved);
      const key = JSON.stringify(rules);
      if (!planners.has(key)) planners.set(key, new Planner(map, rules, { cache }));
      const query = {
        ...searchOf(flags, saved),
        stops: await askedStops(source, flags, saved),
        trace: flags.showSearched,
      };
      routes.push(planNamed(planners.get(key)!, saved?.name ?? 'Route', query));
    }
    await writeRouteOutput(map, routes, flags);
  });
}
