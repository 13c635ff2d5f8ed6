// The few globals that Node and browsers share. Pure packages compile against these alone.

declare const crypto: {
  getRandomValues(array: Uint32Array): Uint32Array;
};

declare class TextDecoder {
  constructor(label?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array<ArrayBuffer>;
  encodeInto(text: string, bytes: Uint8Array): { read: number; written: number };
}

declare function structuredClone<Value>(value: Value): Value;
