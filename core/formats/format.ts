import type { GridMap } from '../map/grid-map.ts';
import type { Task } from '../task.ts';
import type { ImportOptions } from './schema.ts';

/** A file to read. The caller supplies the disk and the decompressors, which `core` does not have. */
export interface Source {
  /** The file's name, for messages and for its extension. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** A file that this one names, such as a ROS image or a tileset; undefined if it is missing or out of bounds. */
  sibling(relativePath: string): Source | undefined;
  /** Throws a `RangeError` rather than give more than `maxBytes`. */
  decompress(bytes: Uint8Array, method: 'gzip' | 'zlib' | 'zstd', maxBytes: number): Uint8Array;
}

/** A colour, tag, tile or value found in the source, and the terrain that it became. */
export interface SourceClass {
  readonly key: string;
  readonly label: string;
  readonly colour: string;
  readonly terrain: string;
}

export interface Imported {
  /** A text map's S and E are the stops of its first route. */
  readonly map: GridMap;
  /** The format's name, for people. */
  readonly format: string;
  /** The options that this format heeds. */
  readonly choices: readonly (keyof ImportOptions)[];
  readonly classes: readonly SourceClass[];
  /** What people should know about how the file was read, a sentence each. */
  readonly notes: readonly string[];
}

export interface OutputFile {
  readonly name: string;
  /** Made as they are asked for, so that a city is never one string. */
  readonly parts: Iterable<Uint8Array | string>;
}

export interface Exported {
  /** The named file first, then any that belong beside it. */
  readonly files: readonly OutputFile[];
  /** What the format could not hold, a sentence each. */
  readonly notes: readonly string[];
}

export type MapReader = (source: Source, options: ImportOptions, task: Task) => Imported | Promise<Imported>;
export type MapWriter = (map: GridMap, fileName: string, task: Task) => Exported;
