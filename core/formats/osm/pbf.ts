// https://wiki.openstreetmap.org/wiki/PBF_Format. Field numbers are those of fileformat.proto and osmformat.proto.
import { PbfReader } from 'pbf';
import { InputError } from '../../errors.ts';
import { partOf, type Task } from '../../task.ts';
import type { Imported, Source } from '../format.ts';
import type { ImportOptions } from '../schema.ts';
import { parsing, quoted, within } from '../shared/faults.ts';
import { unpack } from '../shared/files.ts';
import { drawCity } from '../vector/city.ts';
import type { Tags } from '../vector/tags.ts';
import { Extract } from './extract.ts';

const BLOB_HEADER = { type: 1, size: 3 };
const BLOB = { raw: 1, zlib: 3, zstd: 7 };
const HEADER = { box: 1, requiredFeature: 4 };
const BOX = { west: 1, east: 2, north: 3, south: 4 };
const BLOCK = { strings: 1, group: 2, granularity: 17, latOffset: 19, lonOffset: 20 };
const GROUP = { node: 1, denseNodes: 2, way: 3, relation: 4 };
const ELEMENT = { id: 1, keys: 2, values: 3, lat: 8, lon: 9, denseTags: 10, nodes: 8, members: 9, memberTypes: 10 };
const WAY_MEMBER = 1;
const KNOWN_FEATURES = ['OsmSchema-V0.6', 'DenseNodes'];
/** The format's own limits. */
const [LARGEST_HEADER, LARGEST_BLOB] = [1 << 16, 1 << 25];

export function readOsmPbf(source: Source, options: ImportOptions, task: Task): Imported {
  const { bytes } = source;
  const extract = new Extract();
  let at = 0;
  const take = (length: number, most: number): Uint8Array => {
    if (length > most) throw new InputError('this is no OpenStreetMap PBF block');
    if (at + length > bytes.length) throw new InputError('the file is cut short');
    return bytes.subarray(at, (at += length));
  };
  const readBlob = (): void => {
    const headerLength = take(4, 4).reduce((length, byte) => 256 * length + byte);
    const header = new Message(take(headerLength, LARGEST_HEADER));
    const blob = new Message(take(header.number(BLOB_HEADER.size), LARGEST_BLOB));
    const [type] = header.strings(BLOB_HEADER.type);
    if (type === 'OSMHeader') readHeader(contentOf(blob, source), extract);
    if (type === 'OSMData') readBlock(contentOf(blob, source), extract);
  };
  while (at < bytes.length) {
    task.checkpoint();
    task.progress((0.3 * at) / bytes.length);
    within(`byte ${at}`, () => parsing('PBF', readBlob));
  }
  return drawCity(extract.drawing('OpenStreetMap PBF', task), options, partOf(task, 0.3, 1));
}

/** A protocol buffer's fields by number, decoded when they are asked for. */
class Message {
  readonly #fields: (number | Uint8Array)[][] = [];

  constructor(bytes: Uint8Array) {
    const [VARINT, BYTES, LAST_FIELD] = [0, 2, 63];
    const reader = new PbfReader(bytes);
    for (let field = reader.nextField(); field !== 0; field = reader.nextField()) {
      if (field > LAST_FIELD || (reader.type !== VARINT && reader.type !== BYTES)) continue;
      (this.#fields[field] ??= []).push(reader.type === VARINT ? reader.readVarint(true) : reader.readBytes());
    }
    if (reader.pos !== bytes.length) throw new InputError('a message does not end where it should');
  }

  bytes(field: number): Uint8Array[] {
    return this.#fields[field]?.filter((value) => typeof value !== 'number') ?? [];
  }

  messages(field: number): Message[] {
    return this.bytes(field).map((bytes) => new Message(bytes));
  }

  strings(field: number): string[] {
    const decoder = new TextDecoder();
    return this.bytes(field).map((bytes) => decoder.decode(bytes.slice()));
  }

  /** Packed or not. */
  numbers(field: number): number[] {
    const numbers: number[] = [];
    for (const value of this.#fields[field] ?? []) {
      if (typeof value === 'number') numbers.push(value);
      else for (const reader = new PbfReader(value); reader.pos < value.length;) numbers.push(reader.readVarint());
    }
    return numbers;
  }

  number(field: number, otherwise: number = 0): number {
    return this.numbers(field).at(-1) ?? otherwise;
  }

  /** Signed numbers, each stored as its difference from the one before. */
  deltas(field: number): number[] {
    let sum = 0;
    return this.numbers(field).map((zigzag) => (sum += zigzag % 2 === 1 ? (zigzag + 1) / -2 : zigzag / 2));
  }
}

function contentOf(blob: Message, source: Source): Message {
  for (const method of ['raw', 'zlib', 'zstd'] as const) {
    const [data] = blob.bytes(BLOB[method]);
    if (data) return new Message(method === 'raw' ? data : unpack(source, data, method, LARGEST_BLOB));
  }
  throw new InputError('a block is compressed with neither zlib nor zstd');
}

function readHeader(header: Message, extract: Extract): void {
  const unknown = header.strings(HEADER.requiredFeature).find((feature) => !KNOWN_FEATURES.includes(feature));
  if (unknown !== undefined) throw new InputError(`the file needs a reader that knows ${quoted(unknown)}`);
  for (const box of header.messages(HEADER.box)) {
    const [west, east, north, south] = Object.values(BOX).map((field) => box.deltas(field)[0] / 1e9);
    extract.bounds = { west, east, north, south };
  }
}

function readBlock(block: Message, extract: Extract): void {
  const strings = block.messages(BLOCK.strings).flatMap((table) => table.strings(1));
  const granularity = block.number(BLOCK.granularity, 100);
  const degrees = (nodes: Message, axis: 'lon' | 'lat'): number[] => {
    const offset = block.number(BLOCK[`${axis}Offset`]);
    return nodes.deltas(ELEMENT[axis]).map((units) => (offset + granularity * units) / 1e9);
  };
  const tagsOf = (element: Message): Tags => {
    const values = element.numbers(ELEMENT.values);
    return new Map(element.numbers(ELEMENT.keys).map((key, index) => [strings[key], strings[values[index]]]));
  };
  for (const group of block.messages(BLOCK.group)) {
    for (const node of group.messages(GROUP.node)) {
      extract.addNode(node.deltas(ELEMENT.id)[0], degrees(node, 'lon')[0], degrees(node, 'lat')[0], tagsOf(node));
    }
    for (const nodes of group.messages(GROUP.denseNodes)) {
      const [lons, lats, packed] = [degrees(nodes, 'lon'), degrees(nodes, 'lat'), nodes.numbers(ELEMENT.denseTags)];
      // Each node's keys and values alternate, and end with a 0.
      let at = 0;
      for (const [index, id] of nodes.deltas(ELEMENT.id).entries()) {
        let tags: Map<string, string> | undefined;
        for (; packed[at]; at += 2) (tags ??= new Map()).set(strings[packed[at]], strings[packed[at + 1]]);
        at++;
        extract.addNode(id, lons[index], lats[index], tags);
      }
    }
    for (const way of group.messages(GROUP.way)) {
      extract.addWay(way.number(ELEMENT.id), way.deltas(ELEMENT.nodes), tagsOf(way));
    }
    for (const relation of group.messages(GROUP.relation)) {
      const types = relation.numbers(ELEMENT.memberTypes);
      const ways = relation.deltas(ELEMENT.members).filter((_, index) => types[index] === WAY_MEMBER);
      extract.addRelation(ways, tagsOf(relation));
    }
  }
}
