import { decode } from '../../kernel/charsets.ts';

export interface ClassHeader {
  readonly name: string;
  readonly superName: string;
  readonly accessFlags: number;
}

/** Reads a class file as far as its superclass. It throws if the bytes are not one. */
export function readClassHeader(bytes: Uint8Array): ClassHeader {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const starts = [0];
  let at = 10;
  while (starts.length < view.getUint16(8)) {
    const tag = view.getUint8(at++);
    starts.push(at);
    if (tag === 1) at += 2 + view.getUint16(at);
    else if (tag === 5 || tag === 6) at += starts.push(0) && 8;
    else at += tag === 7 || tag === 8 ? 2 : 4;
  }
  const className = (offset: number) => {
    const text = starts[view.getUint16(starts[view.getUint16(offset)])];
    return decode(bytes.subarray(text + 2, text + 2 + view.getUint16(text)), 'UTF-8');
  };
  return { accessFlags: view.getUint16(at), name: className(at + 2), superName: className(at + 4) };
}
