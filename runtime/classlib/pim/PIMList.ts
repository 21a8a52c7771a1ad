import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { isInstance, spendOnElements } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { enumerationOf } from '../cldc/util/enumerating.ts';
import { type Contents, isMatch, type Value, valuesOf } from './contents.ts';
import { pimException } from './exceptions.ts';
import {
  ATTRIBUTES,
  attributesOf,
  DATA_TYPES,
  elementLabelsOf,
  FIELDS,
  fieldOf,
  findField,
  isRepeated,
} from './fields.ts';
import {
  apiData,
  categoriesOf,
  checkAccess,
  entriesOf,
  type Item,
  LIST_NAMES,
  type List,
  newItem,
  prefixOf,
  write,
} from './store.ts';

/** The items for which `rankOf` gives a number, lowest first. */
export function findRanked(self: List, rankOf: (contents: Contents) => number | null): JavaObject {
  checkAccess(self, 'READ_ONLY');
  const found = entriesOf(self).flatMap((entry) => {
    const rank = rankOf(entry.contents);
    return rank === null ? [] : { ...entry, rank };
  });
  found.sort((a, b) => a.rank - b.rank);
  return enumerationOf(found.map(({ contents, itemId }) => newItem(self.itemKind, self, contents, itemId)));
}

function find(self: List, isWanted: (contents: Contents) => boolean): JavaObject {
  return findRanked(self, (contents) => (isWanted(contents) ? 0 : null));
}

/** A suite can implement `PIMItem` itself, but no list takes such an item. */
export function ownItem(object: JavaObject): Item {
  checkArgument(isInstance(object, 'jamjar/StoredItem'), 'The item is not from this handset');
  return object as Item;
}

function hasMatch(contents: Contents, { field, attributes, data }: Value): boolean {
  spendOnElements(contents.values.length);
  return valuesOf(contents, field).some(
    (value) => (value.attributes & attributes) === attributes && isMatch(value.data, data),
  );
}

function textsOf({ itemKind }: List, contents: Contents): Value[] {
  return FIELDS[itemKind].flatMap(({ name, type }) => (type.startsWith('STRING') ? valuesOf(contents, name) : []));
}

function openCategories(self: List, use?: 'WRITE_ONLY'): string[] {
  checkAccess(self, use);
  return categoriesOf(self);
}

/** Puts `added` in the place of a category, in the list and in its items. */
function replaceCategory(self: List, old: string, added: string[], deletesUnassigned = false): void {
  const replaced = (categories: string[]): string[] => [
    ...new Set(categories.flatMap((each) => (each === old ? added : each))),
  ];
  write(self, 'categories', replaced(openCategories(self, 'WRITE_ONLY')));
  for (const { itemId, contents } of entriesOf(self).filter(({ contents }) => contents.categories.includes(old))) {
    const categories = replaced(contents.categories);
    if (deletesUnassigned && categories.length === 0) apiData().delete(prefixOf(self) + itemId);
    else write(self, itemId, { ...contents, categories });
  }
}

function arrayLabels({ itemKind }: List, id: number): string[] {
  return elementLabelsOf(fieldOf(itemKind, id, 'STRING_ARRAY'));
}

function checkedLabel(label: string | undefined): string {
  checkArgument(label !== undefined, 'There is no such attribute or element');
  return label;
}

const list = javaClass<List>('jamjar/StoredList', { modifier: 'abstract', implements: ['PIMList'] })
  .state({ itemKind: 'Contact', mode: 0, isOpen: true })
  .methods({
    'String getName()': (self) => LIST_NAMES[self.itemKind],
    'void close() throws PIMException': (self) => {
      checkAccess(self);
      self.isOpen = false;
    },
    'Enumeration items() throws PIMException': (self) => find(self, () => true),
    'Enumeration items(PIMItem matchingItem) throws PIMException': (self, matching) => {
      const { list, contents: wanted } = ownItem(matching);
      checkArgument(list === self, 'The item is not from this list');
      return find(self, (contents) => wanted.values.every((value) => hasMatch(contents, value)));
    },
    'Enumeration items(String matchingValue) throws PIMException': (self, text) =>
      find(self, (contents) => textsOf(self, contents).some(({ data }) => isMatch(data, text))),
    'Enumeration itemsByCategory(String? category) throws PIMException': (self, category) =>
      find(self, ({ categories }) => (category === null ? categories.length === 0 : categories.includes(category))),
    'String[] getCategories() throws PIMException': (self) => openCategories(self),
    'boolean isCategory(String category) throws PIMException': (self, category) =>
      openCategories(self).includes(category),
    'void addCategory(String category) throws PIMException': (self, category) =>
      write(self, 'categories', [...new Set([...openCategories(self, 'WRITE_ONLY'), category])]),
    'void deleteCategory(String category, boolean deleteUnassignedItems) throws PIMException': (
      self,
      category,
      deletesUnassigned,
    ) => replaceCategory(self, category, [], deletesUnassigned),
    'void renameCategory(String currentCategory, String newCategory) throws PIMException': (self, old, category) => {
      if (!openCategories(self, 'WRITE_ONLY').includes(old)) throw pimException(`The list has no category ${old}`);
      replaceCategory(self, old, [category]);
    },
    'int maxCategories()': () => -1,
    'boolean isSupportedField(int field)': (self, id) => findField(self.itemKind, id) !== undefined,
    'int[] getSupportedFields()': (self) => Int32Array.from(FIELDS[self.itemKind], ({ id }) => id),
    'boolean isSupportedAttribute(int field, int attribute)': ({ itemKind }, id, bit) => {
      const field = findField(itemKind, id);
      return field !== undefined && (bit === 0 || attributesOf(field).includes(bit));
    },
    'int[] getSupportedAttributes(int field)': (self, id) => Int32Array.from(attributesOf(fieldOf(self.itemKind, id))),
    'boolean isSupportedArrayElement(int stringArrayField, int arrayElement)': (self, id, index) =>
      index in elementLabelsOf(findField(self.itemKind, id)),
    'int[] getSupportedArrayElements(int stringArrayField)': (self, id) =>
      Int32Array.from(arrayLabels(self, id).keys()),
    'int getFieldDataType(int field)': (self, id) => DATA_TYPES[fieldOf(self.itemKind, id).type],
    'String getFieldLabel(int field)': (self, id) => fieldOf(self.itemKind, id).label,
    'String getAttributeLabel(int attribute)': (_, wanted) =>
      wanted === 0 ? 'None' : checkedLabel(ATTRIBUTES.find(({ bit }) => bit === wanted)?.label),
    'String getArrayElementLabel(int stringArrayField, int arrayElement)': (self, id, index) =>
      checkedLabel(arrayLabels(self, id)[index]),
    'int maxValues(int field)': (self, id) => (isRepeated(fieldOf(self.itemKind, id)) ? -1 : 1),
    'int stringArraySize(int stringArrayField)': (self, id) => arrayLabels(self, id).length,
  });

export const listClasses = [
  list,
  javaInterface('javax/microedition/pim/PIMList')
    .statics({ 'String UNCATEGORIZED': () => null })
    .abstract(...list.fullSignatures.values()),
];
