import { slot } from '../../api/core/context.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, newObject, newString } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { CARD_ROOT } from './file-names.ts';

interface Names extends JavaObject {
  remaining: JavaObject[];
}

export function enumerate(names: string[]): JavaObject {
  return newObject<Names>('jamjar/FileNames', { remaining: names.map(newString) });
}

export const fileNamesClass = javaClass<Names>('jamjar/FileNames', { implements: ['Enumeration'] })
  .state({ remaining: null })
  .methods({
    'boolean hasMoreElements()': ({ remaining }) => remaining.length > 0,
    'Object nextElement()': ({ remaining }) => {
      const name = remaining.shift();
      if (!name) throw exception('NoSuchElementException');
      return name;
    },
  });

/** The card is never removed, so these listeners are never called. */
const listeners = slot('file.listeners', () => new Set<JavaObject>());

export const fileSystemRegistryClass = javaClass('javax/microedition/io/file/FileSystemRegistry').methods({
  'static Enumeration listRoots()': () => enumerate([`${CARD_ROOT}/`]),
  'static boolean addFileSystemListener(FileSystemListener listener)': (listener) =>
    listeners().add(listener).has(listener),
  'static boolean removeFileSystemListener(FileSystemListener listener)': (listener) => listeners().delete(listener),
});
