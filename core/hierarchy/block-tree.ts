import type { LoadClock } from '../load-clock.ts';
import { CHUNK_SIZE } from '../map/chunk.ts';
import { digestOf, digestOfText } from '../map/digest.ts';
import { widened } from '../map/geometry.ts';
import type { PreparedCache } from '../planner/types.ts';
import { MIXED, type CostField } from '../rules/cost-field.ts';
import type { Cluster } from './cluster.ts';
import { bitsAt, childrenOf, CHUNK_LEVEL, type Square } from './levels.ts';
import type { RegionSummary } from './region-summary.ts';

/** Part of every key. Raise it when anything that is cached changes its layout or its meaning. */
const CACHE_VERSION = 2;
const MAX_INTERNED = 50_000;
const DIGEST_LENGTH = 32;

/** All that is worked out about one content of a chunk or a larger square. Equal squares share it. */
export class Block {
  /** A digest of the grades in and beside the square, and of the rules. */
  readonly key: string;
  regions: RegionSummary | undefined;
  /** Null where the square has too many entrances to be worth crossing in one step. */
  cluster: Cluster | null | undefined;

  constructor(key: string) {
    this.key = key;
  }
}

/**
 * Names every square of the map by its content, as a Merkle tree. What is prepared hangs on those names, so it cannot
 * go stale: an edit renames the squares that it touches, and an undo brings their old names back.
 */
export class BlockTree {
  readonly field: CostField;
  readonly cache: PreparedCache | undefined;
  readonly clock: LoadClock;
  /** The level at which one square covers the map. */
  readonly topLevel: number;
  readonly rulesKey: string;
  /** By level, then row by row. */
  readonly #blocks: (Block | undefined)[][] = [];
  readonly #columns: number[] = [];
  readonly #byKey = new Map<string, Block>();
  readonly #keysBySurroundings = new Map<string, string>();
  readonly #uniformKeys: Record<number, string> = {};
  /** By chunk: the key that it had before its last change. */
  readonly #formerKeys = new Map<number, string>();
  #window: Uint16Array | undefined;

  constructor(field: CostField, cache: PreparedCache | undefined, clock: LoadClock) {
    this.field = field;
    this.clock = clock;
    this.cache = cache;
    const { neighbours, corners } = field.rules;
    this.rulesKey = digestOfText([CACHE_VERSION, neighbours, corners, ...field.gradeCosts].join());
    const { width, height } = field.grid;
    let level = CHUNK_LEVEL - 1;
    do {
      const size = 1 << bitsAt(++level);
      this.#columns[level] = Math.ceil(width / size);
      this.#blocks[level] = Array<Block | undefined>(this.#columns[level] * Math.ceil(height / size)).fill(undefined);
    } while (this.#blocks[level].length > 1);
    this.topLevel = level;
  }

  isOnMap({ level, column, row }: Square): boolean {
    return column << bitsAt(level) < this.field.grid.width && row << bitsAt(level) < this.field.grid.height;
  }

  blockAt(level: number, column: number, row: number): Block {
    return (this.#blocks[level][row * this.#columns[level] + column] ??= this.#name(level, column, row));
  }

  /** Whether the block can be had without reading any cells. */
  isNamed(chunk: number): boolean {
    return (
      this.#blocks[CHUNK_LEVEL][chunk] !== undefined || this.#hint(chunk)?.surroundings === this.surroundingsOf(chunk)
    );
  }

  /** Equal for chunks that are equal along with their neighbours. Reads no cells. */
  surroundingsOf(chunk: number): string {
    return digestOfText(`${this.field.grid.describeAround(chunk)} ${this.rulesKey}`);
  }

  /** Most of a changed chunk is usually as it was, so what was built for it is worth looking through. */
  formerKeyOf(chunk: number): string | undefined {
    return this.#formerKeys.get(chunk);
  }

  /** `touched` are the chunks in or beside which cells have changed. */
  forgetChunks(touched: ReadonlySet<number>): void {
    const { grid } = this.field;
    const uniformKeys = new Set(Object.values(this.#uniformKeys));
    for (const chunk of new Set([...touched].flatMap((index) => grid.chunksAround(index)))) {
      const { x, y } = grid.chunkRect(chunk);
      for (let level = CHUNK_LEVEL; level <= this.topLevel; level++) {
        const place = (y >> bitsAt(level)) * this.#columns[level] + (x >> bitsAt(level));
        const former = this.#blocks[level][place];
        this.#blocks[level][place] = undefined;
        if (level === CHUNK_LEVEL && former?.cluster) this.#formerKeys.set(chunk, former.key);
        if (!former || uniformKeys.has(former.key)) continue;
        // Such a chunk has new surroundings, but its cells would hash as before.
        if (level === CHUNK_LEVEL && !touched.has(chunk))
          this.#keysBySurroundings.set(this.surroundingsOf(chunk), former.key);
        // The largest squares hold megabytes each, and every stroke makes new ones.
        else this.#byKey.delete(former.key);
      }
    }
  }

  #name(level: number, column: number, row: number): Block {
    return this.clock.time(() => this.#intern(this.#keyOf({ level, column, row })));
  }

  #intern(key: string): Block {
    let block = this.#byKey.get(key);
    if (!block) {
      if (this.#byKey.size >= MAX_INTERNED) this.#byKey.clear();
      this.#byKey.set(key, (block = new Block(key)));
    }
    return block;
  }

  #keyOf(square: Square): string {
    const { level, column, row } = square;
    const size = 1 << bitsAt(level);
    const grade = this.field.soleGrade(column * size, row * size, size, 1);
    if (grade !== MIXED)
      return (this.#uniformKeys[level * 512 + grade] ??= digestOfText(`${this.rulesKey} ${level} ${grade}`));
    if (level === CHUNK_LEVEL) return this.#chunkKey(row * this.#columns[level] + column);
    const keys = childrenOf(square).map((child) =>
      this.isOnMap(child) ? this.blockAt(child.level, child.column, child.row).key : '',
    );
    return digestOfText(keys.join());
  }

  /** Hashing a chunk means loading nine. A hint in the cache spares a reopened map that, while those nine stand. */
  #chunkKey(chunk: number): string {
    if (!this.cache && this.topLevel === CHUNK_LEVEL) return this.#digestCells(chunk);
    const surroundings = this.surroundingsOf(chunk);
    const hint = this.#hint(chunk);
    if (hint?.surroundings === surroundings) return hint.key;
    if (hint && !this.#formerKeys.has(chunk)) this.#formerKeys.set(chunk, hint.key);
    let key = this.#keysBySurroundings.get(surroundings);
    if (key === undefined) {
      key = this.#digestCells(chunk);
      if (this.#keysBySurroundings.size >= MAX_INTERNED) this.#keysBySurroundings.clear();
      this.#keysBySurroundings.set(surroundings, key);
    }
    this.cache?.put(this.#hintName(chunk), new TextEncoder().encode(surroundings + key));
    return key;
  }

  #digestCells(chunk: number): string {
    const frame = widened(this.field.grid.chunkRect(chunk), 1);
    // A digest reads whole words.
    const width = frame.width + (frame.width & 1);
    const grades = (this.#window ??= new Uint16Array((CHUNK_SIZE + 2) ** 2)).subarray(0, width * frame.height);
    this.field.readGrades({ ...frame, width }, grades);
    return digestOfText(`${this.rulesKey} ${width} ${digestOf(grades)}`);
  }

  #hint(chunk: number): { surroundings: string; key: string } | undefined {
    const bytes = this.cache?.get(this.#hintName(chunk));
    if (bytes?.length !== 2 * DIGEST_LENGTH) return undefined;
    const text = String.fromCharCode(...bytes);
    return { surroundings: text.slice(0, DIGEST_LENGTH), key: text.slice(DIGEST_LENGTH) };
  }

  #hintName(chunk: number): string {
    return `at:${this.field.gradesKey}:${chunk}`;
  }
}
