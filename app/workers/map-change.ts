import type { GridMap } from '../../core/map/grid-map.ts';
import type { PaintedChunk } from '../../core/map/chunk.ts';
import { compress } from '../store/compression.ts';
import type { PackedChunks } from '../store/current-map.ts';
import { packMap, type MapMessage } from './grid-message.ts';

/** A map made by a worker, with its new chunks compressed there so that the service only has to store them. */
export interface Change {
  readonly map: MapMessage;
  readonly packed: PackedChunks;
}

export function packChange(map: GridMap, base?: GridMap): Change {
  const message = packMap(map, base);
  const packed = new Map<string, Uint8Array>();
  for (const [start, , digest] of message.grid.runs) {
    if (typeof digest !== 'string' || packed.has(digest)) continue;
    packed.set(digest, compress((map.grid.chunks[start] as PaintedChunk).cells()));
  }
  return { map: message, packed };
}
