// The browser host's messages as MessagePack. Both ends import this, so it uses nothing of Node or the DOM.
import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';

const extensionCodec = new ExtensionCodec();

// MessagePack alone would give every typed array back as bytes, in a view that keeps the whole message alive.
[Uint8Array, Int32Array].forEach((Kind, type) => {
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof Kind ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
    decode: (bytes) => new Kind(new Uint8Array(bytes).buffer),
  });
});

export function pack(message: unknown): Uint8Array<ArrayBuffer> {
  return encode(message, { extensionCodec, ignoreUndefined: true });
}

export function unpack(bytes: Uint8Array | ArrayBuffer): unknown {
  return decode(bytes, { extensionCodec });
}
