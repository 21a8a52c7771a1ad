import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { type Attributes, CARD_BYTES, type CardEntry, parentOf } from '../../system/card-system.ts';
import {
  checkOpen,
  dataInput,
  dataOutput,
  ioException,
  openStream,
  READ,
  STREAM_OWNER_STATE,
  WRITE,
} from '../midp/io/connection-streams.ts';
import { enumerate } from './FileSystemRegistry.ts';
import { escaped, isValidName, joined, matches, nameOf, parseFileAddress, unescaped } from './file-names.ts';
import { card, checkAttribute, existing, type File, targetOf } from './file-target.ts';

/** Games name the root of the phone that they were written on, so every root leads to the one card. */
export function openFile(name: string, mode: number): JavaObject {
  const address = parseFileAddress(name);
  if (!address) throw exception('IllegalArgumentException', `${name} is not the address of a file`);
  return newObject<File>('jamjar/CardFile', { address, mode });
}

function ownName({ address: { path, endsInSlash } }: File): string {
  return path && nameOf(path) + ((card().find(path)?.isDirectory ?? endsInSlash) ? '/' : '');
}

function directoryName({ address: { root, path } }: File): string {
  return `/${root}/${path.slice(0, path.lastIndexOf('/') + 1)}`;
}

function fileForStream(self: File, mode: number): CardEntry {
  checkOpen(self);
  return checkAttribute(existing(self, targetOf(self, mode), 'file'), mode === READ ? 'readable' : 'writable');
}

function openInput(self: File): JavaObject {
  fileForStream(self, READ);
  return openStream(self, 'input', 'jamjar/FileInputStream');
}

function openOutput(self: File, offset = 0n): JavaObject {
  const position = Math.min(checkedOffset(offset), fileForStream(self, WRITE).size);
  return openStream(self, 'output', 'jamjar/FileOutputStream', position);
}

function checkedOffset(offset: bigint): number {
  if (offset < 0n) throw exception('IllegalArgumentException', 'The offset is negative');
  return Number(offset);
}

/** One name within a directory, as a suite may write it: escaped or not, and with or without a final `/`. */
function checkedName(text: string): string {
  const name = unescaped(text)?.replace(/\/$/, '') ?? '';
  if (name.includes('/')) throw exception('IllegalArgumentException', `${text} is a path, not a name`);
  if (!isValidName(name)) throw ioException(`${text} is not a valid name`);
  return name;
}

function list(self: File, filter: string, includesHidden: boolean): JavaObject {
  const directory = checkAttribute(existing(self, targetOf(self, READ), 'directory'), 'readable');
  const pattern = unescaped(filter) ?? '';
  if (!isValidName(pattern.replaceAll('*', 'x'))) throw exception('IllegalArgumentException', `${filter} is no filter`);
  const names = card()
    .childrenOf(directory)
    .filter(({ path, hidden }) => (includesHidden || !hidden) && matches(nameOf(path), pattern))
    .map(({ path, isDirectory }) => nameOf(path) + (isDirectory ? '/' : ''));
  return enumerate(names);
}

function create(self: File, isDirectory: boolean): void {
  targetOf(self, WRITE);
  const { path, endsInSlash } = self.address;
  if (card().isTaken(path)) throw ioException(`${path} already exists`);
  if (endsInSlash && !isDirectory) throw ioException(`${path}/ names a directory`);
  const parent = card().find(parentOf(path));
  if (!parent?.isDirectory) throw ioException(`There is no directory ${parentOf(path)}`);
  const storedPath = joined(checkAttribute(parent, 'writable').path, nameOf(path));
  if (!card().create(storedPath, isDirectory)) throw ioException('The memory card is full');
}

/** The target, which is about to be deleted or renamed. The connection's streams are closed. */
function detach(self: File): CardEntry {
  const entry = checkAttribute(existing(self, targetOf(self, WRITE)), 'writable');
  if (entry.path === '') throw ioException('The root cannot be changed');
  self.input = self.output = null;
  return entry;
}

function moveTo(self: File, path: string): void {
  self.address = { ...self.address, path, endsInSlash: card().find(path)?.isDirectory ?? false };
}

function set(self: File, attributes: Attributes): void {
  card().setAttributes(existing(self, targetOf(self, WRITE)), attributes);
}

function sizeOfCard(self: File, bytes: number): bigint {
  targetOf(self, READ);
  return BigInt(bytes);
}

export const cardFileClass = javaClass<File>('jamjar/CardFile', {
  implements: ['FileConnection'],
})
  .state({ ...STREAM_OWNER_STATE, address: null })
  .methods({
    'boolean isOpen()': (self) => self.isOpen,
    'void close()': (self) => {
      self.isOpen = false;
    },
    'String getName()': ownName,
    'String getPath()': directoryName,
    'String getURL()': (self) => `file://${self.address.host}${escaped(directoryName(self) + ownName(self))}`,

    'InputStream openInputStream()': openInput,
    'DataInputStream openDataInputStream()': (self) => dataInput(openInput(self)),
    'OutputStream openOutputStream()': (self) => openOutput(self),
    'OutputStream openOutputStream(long)': openOutput,
    'DataOutputStream openDataOutputStream()': (self) => dataOutput(openOutput(self)),

    'long totalSize()': (self) => sizeOfCard(self, CARD_BYTES),
    'long usedSize()': (self) => sizeOfCard(self, card().usedBytes),
    'long availableSize()': (self) => sizeOfCard(self, CARD_BYTES - card().usedBytes),
    'long fileSize()': (self) => {
      const entry = targetOf(self, READ);
      return BigInt(entry ? existing(self, entry, 'file').size : -1);
    },
    'long directorySize(boolean)': (self, isDeep) => {
      const entry = targetOf(self, READ);
      if (!entry) return -1n;
      const held = card()[isDeep ? 'within' : 'childrenOf'](existing(self, entry, 'directory'));
      return BigInt(held.reduce((sum, { size }) => sum + size, 0));
    },

    'boolean exists()': (self) => targetOf(self, READ) !== undefined,
    'boolean isDirectory()': (self) => targetOf(self, READ)?.isDirectory ?? false,
    'boolean canRead()': (self) => targetOf(self, READ)?.readable ?? false,
    'boolean canWrite()': (self) => targetOf(self, READ)?.writable ?? false,
    'boolean isHidden()': (self) => targetOf(self, READ)?.hidden ?? false,
    'long lastModified()': (self) => BigInt(targetOf(self, READ)?.lastModified ?? 0),
    'void setReadable(boolean)': (self, readable) => set(self, { readable }),
    'void setWritable(boolean)': (self, writable) => set(self, { writable }),
    'void setHidden(boolean)': (self, hidden) => set(self, { hidden }),

    'Enumeration list()': (self) => list(self, '*', false),
    'Enumeration list(String, boolean)': list,
    'void create()': (self) => create(self, false),
    'void mkdir()': (self) => create(self, true),
    'void delete()': (self) => {
      const entry = detach(self);
      if (card().within(entry).length > 0) throw ioException(`${entry.path} is not empty`);
      card().remove(entry);
    },
    'void rename(String)': (self, name) => {
      const entry = detach(self);
      const path = joined(parentOf(entry.path), checkedName(name));
      if (card().isTaken(path) && card().find(path) !== entry) throw ioException(`${path} already exists`);
      card().move(entry, path);
      moveTo(self, path);
    },
    'void truncate(long)': (self, offset) => {
      const file = checkAttribute(existing(self, targetOf(self, WRITE), 'file'), 'writable');
      if (checkedOffset(offset) < file.size) card().resize(file, Number(offset));
    },
    'void setFileConnection(String)': (self, name) => {
      const directory = existing(self, targetOf(self, 0), 'directory').path;
      if (name === '..' && directory === '') throw ioException('The root has no parent');
      const path = name === '..' ? parentOf(directory) : joined(directory, checkedName(name));
      if (!card().find(path)) throw exception('IllegalArgumentException', `${path} does not exist`);
      moveTo(self, path);
    },
  });
