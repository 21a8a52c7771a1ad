import { after, continuation, type Flow, Pending, recover } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { isInstance, newArray, newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { COSTS } from '../../kernel/costs.ts';
import { checkArgument } from '../cldc/checks.ts';
import { checkEncoding, decodeBytes, encodeText } from '../cldc/io/encodings.ts';
import { readByte, writeBytes } from '../cldc/io/streams.ts';
import { pimException } from './exceptions.ts';
import { intConstants, KINDS, type Kind } from './fields.ts';
import { ownItem } from './PIMList.ts';
import { FORMATS, readItems, writeItem } from './serial-formats.ts';
import { type Item, LIST_NAMES, type List, MODES, newItem } from './store.ts';

const FIRST_BUFFER_BYTES = 256;
const LAST_LINE = /\nEND:V(CARD|CALENDAR) ?\r?\n$/i;
const TAIL_LENGTH = 20;

function kindOf(listType: number): Kind {
  checkArgument(listType - 1 in KINDS, `${listType} is not a type of list`);
  return KINDS[listType - 1];
}

function openList(_: JavaObject, listType: number, mode: number, name?: string): List {
  const itemKind = kindOf(listType);
  checkArgument(Object.values(MODES).includes(mode), `${mode} is not a mode`);
  if (name !== undefined && name !== LIST_NAMES[itemKind])
    throw pimException(`There is no list named ${name}`, 'LIST_NOT_ACCESSIBLE');
  return newObject<List>(`jamjar/Stored${itemKind}List`, { itemKind, mode });
}

/** An entry is read a byte at a time, because the stream must be left just after it. */
interface Reading {
  readonly stream: JavaObject;
  readonly encoding: string;
  bytes: Int8Array;
  length: number;
  /** The last bytes that were not zero, which in UTF-16 too are the last characters. */
  tail: string;
}

/** Returns whether the entry is complete. */
function append(reading: Reading, byte: number): boolean {
  if (reading.length === reading.bytes.length) {
    const larger = newArray('byte', 2 * reading.length);
    larger.set(reading.bytes);
    reading.bytes = larger;
  }
  reading.bytes[reading.length++] = byte;
  currentMachine().clock.spend(COSTS.parsedCharacter);
  if (byte !== 0) reading.tail = (reading.tail + String.fromCharCode(byte)).slice(-TAIL_LENGTH);
  const isInsideCharacter = /^UTF-?16/i.test(reading.encoding) && reading.length % 2 === 1;
  return !isInsideCharacter && LAST_LINE.test(reading.tail);
}

function readEntry(reading: Reading, first: Flow<number>): Flow<Item[]> {
  for (let byte = first; ; byte = readByte(reading.stream)) {
    if (byte instanceof Pending) return after(recover(byte, streamFailed, null), continueEntry, reading);
    if (byte < 0 || append(reading, byte)) break;
  }
  const items = readItems(decodeBytes(reading.bytes, 0, reading.length, reading.encoding));
  return items.map(({ kind, contents }) => newItem(kind, null, contents));
}

const continueEntry = continuation<Reading, number, Item[]>('PIM.continueEntry', readEntry);

const streamFailed = continuation('PIM.streamFailed', (_: null, thrown: JavaObject): never => {
  throw isInstance(thrown, 'IOException') ? pimException('The stream failed') : thrown;
});

const handsetPim = javaClass('jamjar/HandsetPim', { extends: 'PIM' }).methods({
  'PIMList openPIMList(int pimListType, int mode) throws PIMException': openList,
  'PIMList openPIMList(int pimListType, int mode, String name) throws PIMException': openList,
  'String[] listPIMLists(int pimListType)': (_, listType) => [LIST_NAMES[kindOf(listType)]],
  'String[] supportedSerialFormats(int pimListType)': (_, listType) => FORMATS[kindOf(listType)],
  'PIMItem[] fromSerialFormat(InputStream is, String? enc) throws PIMException, UnsupportedEncodingException': (
    _,
    stream,
    name,
  ) => {
    const encoding = checkEncoding(name ?? 'UTF-8');
    return readEntry(
      { stream, encoding, bytes: newArray('byte', FIRST_BUFFER_BYTES), length: 0, tail: '' },
      readByte(stream),
    );
  },
  'void toSerialFormat(PIMItem item, OutputStream os, String? enc, String dataFormat) throws PIMException, UnsupportedEncodingException':
    (_, item, stream, name, format) => {
      const { itemKind, contents } = ownItem(item);
      checkArgument(FORMATS[itemKind].includes(format), `${format} is not a format for this item`);
      const text = writeItem(itemKind, contents, format);
      currentMachine().clock.spend(text.length * COSTS.parsedCharacter);
      return recover(writeBytes(stream, encodeText(text, checkEncoding(name ?? 'UTF-8'))), streamFailed, null);
    },
});

export const pimClasses = [
  handsetPim,
  javaClass('javax/microedition/pim/PIM', { modifier: 'abstract' })
    .constants(intConstants({ CONTACT_LIST: 1, EVENT_LIST: 2, TODO_LIST: 3, ...MODES }))
    .abstract(...handsetPim.fullSignatures.values())
    .methods({
      'protected new()': () => {},
      'static PIM getInstance()': () => newObject('jamjar/HandsetPim'),
    }),
];
