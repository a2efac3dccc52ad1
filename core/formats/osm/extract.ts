// Gathers nodes, ways and relations, in any order and from either syntax, into features.
import { InputError } from '../../errors.ts';
import type { Position } from '../../map/geometry.ts';
import type { Task } from '../../task.ts';
import type { Line } from '../shared/thin-lines.ts';
import { OSM_CREDIT, type Drawing } from '../vector/city.ts';
import { joinPieces, type Box, type Feature } from '../vector/feature.ts';
import { pointStyle, styleOf, type Tags } from '../vector/tags.ts';

/** Each node, and each mention of one, is held in memory, and these fit in a heap of 4 GB. */
const MOST_NODES = 6_000_000;
const MOST_MENTIONS = 10_000_000;

type Styles = ReturnType<typeof styleOf>;

export class Extract {
  bounds: Box | undefined;
  readonly #ids: number[] = [];
  readonly #lons: number[] = [];
  readonly #lats: number[] = [];
  readonly #points: Feature[] = [];
  readonly #ways = new Map<number, readonly number[]>();
  readonly #drawnWays: { styles: Styles; nodes: readonly number[] }[] = [];
  readonly #relations: { styles: Styles; ways: readonly number[] }[] = [];
  readonly #styles = new Map<string, Styles>();
  #mentions = 0;

  addNode(id: number, lon: number, lat: number, tags?: Tags): void {
    if (!(Math.abs(lon) <= 180 && Math.abs(lat) <= 90)) throw new InputError(`node ${id} has no valid lat and lon`);
    if (this.#ids.push(id) > MOST_NODES) throw tooLarge();
    this.#lons.push(lon);
    this.#lats.push(lat);
    const style = tags && pointStyle(tags);
    if (style) this.#points.push({ style, isArea: false, lines: [[[lon, lat]]] });
  }

  addWay(id: number, refs: readonly number[], tags: Tags): void {
    // An array that was pushed to has room to spare, and its copy has none.
    const nodes = refs.slice();
    this.#mention(nodes);
    this.#ways.set(id, nodes);
    const styles = styleOf(tags, nodes.length > 3 && nodes[0] === nodes.at(-1) ? 'ring' : 'line');
    if (styles.length > 0) this.#drawnWays.push({ styles: this.#shared(styles), nodes });
  }

  /** Roles are not needed, since an inner ring lies inside an outer one. */
  addRelation(ways: readonly number[], tags: Tags): void {
    this.#mention(ways);
    const styles = tags.get('type') === 'multipolygon' ? styleOf(tags, 'area') : [];
    if (styles.length > 0) this.#relations.push({ styles, ways });
  }

  drawing(format: string, task: Task): Drawing {
    const find = this.#nodeFinder();
    const features = [...this.#points];
    let incomplete = 0;
    const add = (styles: Styles, chains: readonly (readonly number[])[]): void => {
      task.checkpoint();
      const located = chains.map((nodes) => nodes.map(find));
      const isRing = (index: number): boolean => chains[index][0] === chains[index].at(-1);

      // An extract may drop the nodes beyond its edge: a ring is closed across the gap, but a line is not.
      const rings = located.filter((_, index) => isRing(index)).map((ring) => ring.filter((at) => at !== undefined));
      const isWhole = rings.length === chains.length;
      if (!isWhole && styles.some(({ isArea }) => isArea)) incomplete++;
      for (const style of styles) {
        const isArea = style.isArea && isWhole;
        const lines = isArea ? rings.filter((ring) => ring.length > 2) : located.flatMap(knownRuns);
        if (lines.length > 0 && (isArea || !style.isArea || style.role !== 'cover')) {
          features.push({ style, isArea, lines: lines.map((line) => line.slice()) });
        }
      }
    };
    for (const { styles, nodes } of this.#drawnWays) add(styles, [nodes]);
    for (const { styles, ways } of this.#relations) {
      const pieces = [...new Set(ways)].map((id) => this.#ways.get(id) ?? []);
      for (const piece of pieces) this.#mention(piece);
      const chains = joinPieces(pieces, (id) => id, false);
      add(styles, chains);
    }
    const notes =
      incomplete > 0 ? [`Areas whose outlines the file holds only in part are not filled: ${incomplete} of them.`] : [];
    return { format, features, units: 'degrees', bounds: this.bounds, credit: OSM_CREDIT, notes };
  }

  /** A city's ways have a few dozen styles between them. */
  #shared(styles: Styles): Styles {
    const key = JSON.stringify(styles);
    if (!this.#styles.has(key)) this.#styles.set(key, styles);
    return this.#styles.get(key)!;
  }

  #mention({ length }: readonly number[]): void {
    this.#mentions += length + 1;
    if (this.#mentions > MOST_MENTIONS) throw tooLarge();
  }

  /** A binary search: a Map of millions of ids would take several times the memory. */
  #nodeFinder(): (id: number) => Position | undefined {
    const ids = this.#ids;
    const order = Uint32Array.from(ids.keys());
    if (ids.some((id, at) => id < ids[at - 1])) order.sort((a, b) => ids[a] - ids[b]);
    return (id) => {
      let [low, high] = [0, order.length - 1];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (ids[order[middle]] < id) low = middle + 1;
        else high = middle;
      }
      return ids[order[low]] === id ? [this.#lons[order[low]], this.#lats[order[low]]] : undefined;
    };
  }
}

function knownRuns(line: readonly (Position | undefined)[]): Line[] {
  const runs: Position[][] = [[]];
  for (const position of line) {
    if (position) runs.at(-1)!.push(position);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

function tooLarge(): InputError {
  return new InputError(`an extract can hold about ${MOST_NODES / 1e6} million nodes: cut out a smaller area`);
}
