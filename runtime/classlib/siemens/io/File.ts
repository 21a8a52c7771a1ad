/** Siemens's files, on the suite's own memory card. The MIDlet's storage folder and the drive `a:` are both its root. */
import { strToU8 } from 'fflate';
import { slot } from '../../../api/core/context.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { CARD_BYTES, type CardEntry, type CardSystem, parentOf } from '../../../system/card-system.ts';
import { checkArgument, checkRange } from '../../cldc/checks.ts';
import { isValidName, joined, nameOf } from '../../file-connection/file-names.ts';

const DRIVE = 'a:';
const ABSOLUTE = /^a:/i;
const LOCATION = { outside: 0, inside: 1 } as const;
/** Most methods report a failure by a negative result, not an exception. */
const [SUCCEEDED, FAILED] = [1, -1];
const MAX_OPEN_FILES = 64;
const MAX_PATH_LENGTH = 255;

interface OpenFile {
  readonly path: string;
  position: number;
}

/** By their descriptors, which any `File` object may use. */
const openFiles = slot('siemens.files', () => new Map<number, OpenFile>());

const card = (): CardSystem => currentMachine().system.card;

function pathOf(name: string): string {
  const names = name.replace(ABSOLUTE, '').split(/[\\/]/).filter(Boolean);
  checkArgument(name.length <= MAX_PATH_LENGTH && names.every(isValidName), `${name} is not a valid path`);
  return names.join('/');
}

/** The path as it would be stored, once its directories have been made. The class has no method that makes one. */
function prepare(path: string): string | null {
  if (card().isTaken(path)) return null;
  const parent = findOrCreate(parentOf(path), true);
  return parent?.writable ? joined(parent.path, nameOf(path)) : null;
}

function findOrCreate(path: string, isDirectory: boolean): CardEntry | null {
  const newPath = prepare(path);
  if (newPath !== null) card().create(newPath, isDirectory);
  return find(path, isDirectory);
}

function find(path: string, isDirectory = false): CardEntry | null {
  const entry = card().find(path);
  return entry?.isDirectory === isDirectory ? entry : null;
}

/** Fails if the descriptor is not open, or if its file has since been deleted or renamed. */
function withFile(descriptor: number, use: (file: CardEntry, open: OpenFile) => number): number {
  const open = openFiles().get(descriptor);
  const file = open && find(open.path);
  return open && file ? use(file, open) : FAILED;
}

function write(file: CardEntry | null, position: number, bytes: Int8Array): boolean {
  return file?.writable ? card().write(file, position, bytes) : false;
}

function open(name: string): number {
  const path = pathOf(name);
  if (openFiles().size === MAX_OPEN_FILES || !findOrCreate(path, false)) return FAILED;
  let descriptor = 1;
  while (openFiles().has(descriptor)) descriptor++;
  openFiles().set(descriptor, { path, position: 0 });
  return descriptor;
}

function copy(sourceName: string, targetName: string): number {
  const [source, path] = [find(pathOf(sourceName)), pathOf(targetName)];
  if (!source?.readable) return FAILED;
  const target = findOrCreate(path, false);
  if (!target || !write(target, 0, new Int8Array(source.data.subarray(0, source.size)))) return FAILED;
  card().resize(target, source.size);
  return SUCCEEDED;
}

export const siemensFileClass = javaClass('com/siemens/mp/io/File')
  .constants({
    'int OUTSIDE_STORAGE_PATH': LOCATION.outside,
    'int INSIDE_STORAGE_PATH': LOCATION.inside,
    'String STORAGE_DRIVE': DRIVE,
  })
  .methods({
    'new()': () => {},
    'static int checkFileName(String fileName)': (name) => {
      pathOf(name);
      return ABSOLUTE.test(name) ? LOCATION.outside : LOCATION.inside;
    },
    'static String buildPath(String fileName)': (name) => `${DRIVE}\\${pathOf(name).replaceAll('/', '\\')}`,
    'static int spaceAvailable() throws IOException': () => CARD_BYTES - card().usedBytes,
    'static int exists(String fileName)': (name) => (card().find(pathOf(name)) ? SUCCEEDED : FAILED),
    'static boolean isDirectory(String pathName) throws IOException': (name) => find(pathOf(name), true) !== null,
    'static String[] list(String pathName) throws IOException': (name) => {
      const directory = find(pathOf(name), true);
      if (!directory) throw exception('IOException', `${name} is not a directory`);
      return card()
        .childrenOf(directory)
        .map(({ path }) => nameOf(path));
    },
    'static int copy(String source, String dest) throws IOException': copy,
    'static int rename(String source, String dest) throws IOException': (sourceName, targetName) => {
      const [source, wanted] = [find(pathOf(sourceName)), pathOf(targetName)];
      const path = source?.writable ? prepare(wanted) : null;
      if (!source || path === null) return FAILED;
      card().move(source, path);
      return SUCCEEDED;
    },
    'static int delete(String fileName) throws IOException': (name) => {
      const file = find(pathOf(name));
      if (!file?.writable) return FAILED;
      card().remove(file);
      return SUCCEEDED;
    },
    'static int debugWrite(String fileName, String infoString)': (name, text) => {
      const file = findOrCreate(pathOf(name), false);
      return write(file, file?.size ?? 0, new Int8Array(strToU8(text))) ? SUCCEEDED : FAILED;
    },

    'int open(String fileName) throws IOException': (_, name) => open(name),
    'int close(int fileDescriptor) throws IOException': (_, descriptor) =>
      openFiles().delete(descriptor) ? SUCCEEDED : FAILED,
    'int length(int fileDescriptor) throws IOException': (_, descriptor) => withFile(descriptor, ({ size }) => size),
    'int seek(int fileDescriptor, int seekpos) throws IOException': (_, descriptor, position) =>
      withFile(descriptor, (_file, open) => {
        if (position < 0) return FAILED;
        open.position = position;
        return position;
      }),
    'int read(int fileDescriptor, byte[] buf, int offset, int numBytes) throws IOException': (
      _,
      descriptor,
      buffer,
      offset,
      length,
    ) =>
      withFile(descriptor, ({ data, size, readable }, open) => {
        checkRange(buffer.length, offset, length, 'ArrayIndexOutOfBoundsException');
        if (!readable) return FAILED;
        const bytes = data.subarray(open.position, Math.min(size, open.position + length));
        buffer.set(bytes, offset);
        spendOnElements(bytes.length);
        open.position += bytes.length;
        return bytes.length;
      }),
    'int write(int fileDescriptor, byte[] buf, int offset, int numBytes) throws IOException': (
      _,
      descriptor,
      buffer,
      offset,
      length,
    ) =>
      withFile(descriptor, (file, open) => {
        checkRange(buffer.length, offset, length, 'ArrayIndexOutOfBoundsException');
        if (!write(file, open.position, buffer.subarray(offset, offset + length))) return FAILED;
        open.position += length;
        return length;
      }),
    'static void truncate(int fileDescriptor, int size) throws IOException': (descriptor, size) => {
      const result = withFile(descriptor, (file) => {
        if (size < 0 || !file.writable) return FAILED;
        if (size > file.size) return write(file, size, new Int8Array(0)) ? SUCCEEDED : FAILED;
        card().resize(file, size);
        return SUCCEEDED;
      });
      if (result === FAILED) throw exception('IOException', `The file cannot be made ${size} bytes long`);
    },
  });
