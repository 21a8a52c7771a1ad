/** What readers and writers have in common. */

import { exception } from '../../../jvm/binding/helpers.ts';
import type { JavaObject, Reference } from '../../../jvm/objects.ts';

export interface CharacterStream extends JavaObject {
  lock: Reference | null;
}

export const LOCK_CONSTRUCTORS = {
  'protected new()': (self: CharacterStream) => {
    self.lock = self;
  },
  'protected new(Object lock)': (self: CharacterStream, lock: Reference) => {
    self.lock = lock;
  },
};

/** A reader or writer that converts for a stream of bytes. */
export interface Converter extends CharacterStream {
  /** Null once it is closed. */
  stream: JavaObject | null;
  encoding: string;
}

export function attach(self: Converter, stream: JavaObject, encoding: string): void {
  self.lock = self;
  self.stream = stream;
  self.encoding = encoding;
}

export function openStream(self: Converter): JavaObject {
  if (!self.stream) throw exception('IOException', 'Stream closed');
  return self.stream;
}
