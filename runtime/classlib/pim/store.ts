/** A suite has one list of each kind, among its saves. docs/reference/storage-format.md gives their keys. */
import * as v from 'valibot';
import { exception, newObject, reserve } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { ApiDataSystem } from '../../system/api-data-system.ts';
import { type Contents, contentsSchema } from './contents.ts';
import { pimException } from './exceptions.ts';
import type { Kind } from './fields.ts';

export const MODES = { READ_ONLY: 1, WRITE_ONLY: 2, READ_WRITE: 3 };
export const LIST_NAMES: Record<Kind, string> = { Contact: 'Contacts', Event: 'Calendar', ToDo: 'Tasks' };

export interface List extends JavaObject {
  itemKind: Kind;
  mode: number;
  isOpen: boolean;
}

export interface Item extends JavaObject {
  itemKind: Kind;
  list: List | null;
  /** `null` unless it is stored. */
  itemId: number | null;
  contents: Contents;
  isModified: boolean;
}

export interface Entry {
  readonly itemId: number;
  readonly contents: Contents;
}

export const apiData = (): ApiDataSystem => currentMachine().system.apiData;
export const prefixOf = ({ itemKind }: List): string => `pim/${LIST_NAMES[itemKind].toLowerCase()}/`;

/** @param use The mode that is needed, if any. */
export function checkAccess(list: List, use?: 'READ_ONLY' | 'WRITE_ONLY'): void {
  if (use && !(list.mode & MODES[use])) throw exception('SecurityException', "The list's mode does not allow that");
  if (!list.isOpen) throw pimException('The list is closed', 'LIST_CLOSED');
}

export function write(list: List, key: number | 'categories', value: Contents | string[]): void {
  if (!apiData().write(prefixOf(list) + key, value)) throw pimException('The list is full', 'UPDATE_ERROR');
}

export function entriesOf(list: List): Entry[] {
  const schema = contentsSchema(list.itemKind);
  return apiData()
    .idsAfter(prefixOf(list))
    .flatMap((itemId) => {
      const contents = apiData().read(prefixOf(list) + itemId, schema);
      return contents ? { itemId, contents } : [];
    });
}

export function categoriesOf(list: List): string[] {
  return apiData().read(`${prefixOf(list)}categories`, v.array(v.string())) ?? [];
}

export function newItem(itemKind: Kind, list: List | null, contents: Contents, itemId: number | null = null): Item {
  reserve(2 * JSON.stringify(contents).length);
  return newObject<Item>(`jamjar/Stored${itemKind}`, { itemKind, list, contents, itemId, isModified: itemId === null });
}
