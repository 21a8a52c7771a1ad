/** What a file connection points at, and the checks that come before each use of it. */

import { exception } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { CardEntry, CardSystem } from '../../system/card-system.ts';
import {
  inputStreamClass,
  ioException,
  outputStreamClass,
  READ,
  type StreamOwner,
} from '../midp/io/connection-streams.ts';
import { PACKAGE } from './FileConnection.ts';
import type { FileAddress } from './file-names.ts';

export interface File extends StreamOwner {
  address: FileAddress;
}

export const card = (): CardSystem => currentMachine().system.card;

/** Checks that the connection is open in a mode, and returns its target if that exists. */
export function targetOf(self: File, mode: number): CardEntry | undefined {
  if (!self.isOpen) throw exception(`${PACKAGE}/ConnectionClosedException`, 'The connection is closed');
  if ((self.mode & mode) !== mode) {
    throw exception(
      `${PACKAGE}/IllegalModeException`,
      `The connection is not for ${mode === READ ? 'reading' : 'writing'}`,
    );
  }
  return card().find(self.address.path);
}

export function existing(self: File, entry: CardEntry | undefined, kind?: 'file' | 'directory'): CardEntry {
  const { root, path } = self.address;
  if (!entry) throw ioException(`${root}/${path} does not exist`);
  if (kind && entry.isDirectory !== (kind === 'directory')) throw ioException(`${root}/${path} is not a ${kind}`);
  return entry;
}

export function checkAttribute(entry: CardEntry, attribute: 'readable' | 'writable'): CardEntry {
  if (!entry[attribute]) throw ioException(`${entry.path} is not ${attribute}`);
  return entry;
}

/** Another connection may have deleted the file since a stream was opened. */
const fileBehind = (self: File): CardEntry => existing(self, card().find(self.address.path), 'file');

export const fileStreamClasses = [
  inputStreamClass<File>('FileInputStream', (self) => {
    const { data, size } = fileBehind(self);
    return data.subarray(0, size);
  }),
  outputStreamClass<File>('FileOutputStream', (self, position, bytes) => {
    if (!card().write(fileBehind(self), position, bytes)) throw ioException('The memory card is full');
  }),
];
