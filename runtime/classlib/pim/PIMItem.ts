import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { reserve, spendOnElements } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import { checkArgument, checkRange } from '../cldc/checks.ts';
import { decodeBytes, encodeText } from '../cldc/io/encodings.ts';
import { copyWith, type Data, isAllowed, putValue, type Value, valuesOf } from './contents.ts';
import { fieldException, pimException } from './exceptions.ts';
import { DATA_TYPES, type DataType, FIELDS, type Field, fieldOf, intConstants, isRepeated } from './fields.ts';
import { clampDate } from './recurrence.ts';
import { apiData, categoriesOf, checkAccess, type Item, prefixOf, write } from './store.ts';

const EXTENDED_MIN_VALUE = 0x100_0000;
const BINARY_CHARSET = 'ISO-8859-1';

export function valuesIn(self: Item, id: number, type?: DataType): Value[] {
  spendOnElements(self.contents.values.length);
  return valuesOf(self.contents, fieldOf(self.itemKind, id, type).name);
}

function valueAt(self: Item, id: number, index: number, type?: DataType): Value {
  const values = valuesIn(self, id, type);
  checkRange(values.length, index, 1);
  return values[index];
}

function get<Type extends DataType>(self: Item, id: number, index: number, type: Type): Data<Type> {
  return valueAt(self, id, index, type).data;
}

function writableField(self: Item, id: number, type?: DataType): Field {
  const field = fieldOf(self.itemKind, id, type);
  checkArgument(self.itemId === null || !['UID', 'REVISION'].includes(field.name), `${field.name} is read-only`);
  return field;
}

/** With no index, it adds the value. */
function put<Type extends DataType>(
  self: Item,
  id: number,
  index: number | null,
  attributes: number,
  type: Type,
  data: Data<Type>,
): void {
  const field = writableField(self, id, type);
  const old = index === null ? undefined : valueAt(self, id, index);
  checkArgument(isAllowed(field, data), `The value is not valid for ${field.name}`);
  if (!old && valuesIn(self, id).length > 0 && !isRepeated(field)) throw fieldException('Full', id);
  reserve(2 * String(data).length);
  putValue(self.contents, field, attributes, data, old);
  self.isModified = true;
}

function textOf(bytes: Int8Array, offset: number, length: number): string {
  checkArgument(offset >= 0 && offset < bytes.length && length > 0, 'The range is empty');
  return decodeBytes(bytes, offset, Math.min(length, bytes.length - offset), BINARY_CHARSET);
}

function commit(self: Item): void {
  const { list } = self;
  if (!list) throw pimException('The item does not belong to a list');
  checkAccess(list, 'WRITE_ONLY');
  const itemId = self.itemId ?? apiData().newId(prefixOf(list));
  const contents = copyWith(self.contents, { UID: String(itemId), REVISION: Math.floor(currentMachine().clock.date) });
  const known = new Set(categoriesOf(list));
  contents.categories = contents.categories.filter((category) => known.has(category));
  write(list, itemId, contents);
  Object.assign(self, { itemId, contents, isModified: false });
}

function setCategories(self: Item, categories: string[]): void {
  spendOnElements(categories.length);
  self.isModified ||= categories.length !== self.contents.categories.length;
  self.contents.categories = categories;
}

const item = javaClass<Item>('jamjar/StoredItem', { modifier: 'abstract', implements: ['PIMItem'] })
  .state({ itemKind: 'Contact', list: null, itemId: null, contents: null, isModified: false })
  .methods({
    'PIMList? getPIMList()': (self) => self.list,
    'void commit() throws PIMException': commit,
    'boolean isModified()': (self) => self.isModified,
    'int[] getFields()': (self) =>
      Int32Array.from(FIELDS[self.itemKind], ({ id }) => id).filter((id) => valuesIn(self, id).length > 0),
    'int countValues(int field)': (self, id) => valuesIn(self, id).length,
    'int getAttributes(int field, int index)': (self, id, index) => valueAt(self, id, index).attributes,
    'void removeValue(int field, int index)': (self, id, index) => {
      writableField(self, id);
      const { values } = self.contents;
      values.splice(values.indexOf(valueAt(self, id, index)), 1);
      self.isModified = true;
    },
    'byte[] getBinary(int field, int index)': (self, id, index) =>
      encodeText(get(self, id, index, 'BINARY'), BINARY_CHARSET),
    'void addBinary(int field, int attributes, byte[] value, int offset, int length)': (self, id, bits, ...range) =>
      put(self, id, null, bits, 'BINARY', textOf(...range)),
    'void setBinary(int field, int index, int attributes, byte[] value, int offset, int length)': (
      self,
      id,
      index,
      bits,
      ...range
    ) => put(self, id, index, bits, 'BINARY', textOf(...range)),
    'long getDate(int field, int index)': (self, id, index) => BigInt(get(self, id, index, 'DATE')),
    'void addDate(int field, int attributes, long value)': (self, id, bits, date) =>
      put(self, id, null, bits, 'DATE', clampDate(date)),
    'void setDate(int field, int index, int attributes, long value)': (self, id, index, bits, date) =>
      put(self, id, index, bits, 'DATE', clampDate(date)),
    'int getInt(int field, int index)': (self, id, index) => get(self, id, index, 'INT'),
    'void addInt(int field, int attributes, int value)': (self, id, bits, data) =>
      put(self, id, null, bits, 'INT', data),
    'void setInt(int field, int index, int attributes, int value)': (self, id, index, bits, data) =>
      put(self, id, index, bits, 'INT', data),
    'boolean getBoolean(int field, int index)': (self, id, index) => get(self, id, index, 'BOOLEAN'),
    'void addBoolean(int field, int attributes, boolean value)': (self, id, bits, data) =>
      put(self, id, null, bits, 'BOOLEAN', data),
    'void setBoolean(int field, int index, int attributes, boolean value)': (self, id, index, bits, data) =>
      put(self, id, index, bits, 'BOOLEAN', data),
    'String getString(int field, int index)': (self, id, index) => get(self, id, index, 'STRING'),
    'void addString(int field, int attributes, String value)': (self, id, bits, data) =>
      put(self, id, null, bits, 'STRING', data),
    'void setString(int field, int index, int attributes, String value)': (self, id, index, bits, data) =>
      put(self, id, index, bits, 'STRING', data),
    'String[] getStringArray(int field, int index)': (self, id, index) => get(self, id, index, 'STRING_ARRAY'),
    'void addStringArray(int field, int attributes, String[] value)': (self, id, bits, data) =>
      put(self, id, null, bits, 'STRING_ARRAY', data),
    'void setStringArray(int field, int index, int attributes, String[] value)': (self, id, index, bits, data) =>
      put(self, id, index, bits, 'STRING_ARRAY', data),
    'void addToCategory(String category) throws PIMException': (self, category) => {
      if (self.list && !categoriesOf(self.list).includes(category))
        throw pimException(`The list has no category ${category}`);
      reserve(2 * category.length);
      setCategories(self, [...new Set([...self.contents.categories, category])]);
    },
    'void removeFromCategory(String category)': (self, category) =>
      setCategories(
        self,
        self.contents.categories.filter((each) => each !== category),
      ),
    'String[] getCategories()': (self) => self.contents.categories,
    'int maxCategories()': () => -1,
  });

export const itemClasses = [
  item,
  javaInterface('javax/microedition/pim/PIMItem')
    .constants(
      intConstants({
        ...DATA_TYPES,
        ATTR_NONE: 0,
        EXTENDED_FIELD_MIN_VALUE: EXTENDED_MIN_VALUE,
        EXTENDED_ATTRIBUTE_MIN_VALUE: EXTENDED_MIN_VALUE,
      }),
    )
    .abstract(...item.fullSignatures.values()),
];
