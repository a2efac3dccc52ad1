import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import type { ZodType } from 'zod';
import { InputError } from '../../core/errors.ts';
import { DamageError } from './database.ts';

const MAX_DOCUMENT_BYTES = 32 << 20;

export function compress(bytes: Uint8Array): Uint8Array {
  const params = { [constants.ZSTD_c_compressionLevel]: 1, [constants.ZSTD_c_checksumFlag]: 1 };
  // A copy, since zlib's answer keeps a far larger buffer alive.
  return new Uint8Array(zstdCompressSync(bytes, { params }));
}

/** Undefined unless `packed` holds exactly `length` bytes. */
export function decompress(packed: Uint8Array, length: number): Uint8Array | undefined {
  try {
    const bytes = zstdDecompressSync(packed, { maxOutputLength: length, chunkSize: length + 64 });
    return bytes.length === length ? new Uint8Array(bytes.buffer, bytes.byteOffset, length) : undefined;
  } catch {
    return undefined;
  }
}

/** JSON in a zstd frame, whose checksum keeps a flipped bit from reading as another map. */
export function packDocument(value: unknown): Uint8Array {
  const json = Buffer.from(JSON.stringify(value));
  if (json.length > MAX_DOCUMENT_BYTES) throw new InputError("a map's places and routes may take at most 32 MB");
  return compress(json);
}

/** `what` names the document in the error. */
export function unpackDocument<Value>(packed: Uint8Array, schema: ZodType<Value>, what: string): Value {
  try {
    return schema.parse(JSON.parse(zstdDecompressSync(packed, { maxOutputLength: MAX_DOCUMENT_BYTES }).toString()));
  } catch (error) {
    throw new DamageError(`${what} cannot be read`, { cause: error });
  }
}
