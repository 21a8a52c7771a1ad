/** Finds the screen or the model that a suite's attributes and names state. */
import { baseName, jarPathIn, stemOf } from '../install/files.ts';
import { type Model, modelIn, type NameContext, sizeIn } from './names.ts';
import type { Cause } from './reasons.ts';
import { formatSize, parseSize, type Size } from './sizes.ts';

/** Most reliable first. The first gives the size that the suite was drawn for, and the rest a size to scale it to or from. */
const SIZE_ATTRIBUTES = [
  'Nokia-MIDlet-Original-Display-Size',
  'MIDlet-Display-Size',
  'MIDlet-Screen-Size',
  'MIDlet-ScreenSize',
  'MIDxlet-ScreenSize',
  'LGE-MIDlet-Width-Height',
  'Nokia-MIDlet-Target-Display-Size',
];
/** No standard names these. Build tools write `Nokia-Platform`, `Target-Device` and the like. */
const MODEL_ATTRIBUTE = /(^|-)(target)?(device|handset|platform|phone|model)(-?name)?$/i;
/** A build is often one folder down from the one that is named for its phone, in `bin` or `dist`. */
const FOLDERS_READ = 2;
const MAX_TEXT = 300;

export interface Hint<Value> {
  readonly value: Value;
  readonly cause: Cause;
}

interface Source {
  readonly text: string;
  causeOf(found: string): Cause;
}

/** A model is ignored if a more reliable source has given another size. */
export function hintsIn(
  attributes: ReadonlyMap<string, string>,
  paths: readonly string[],
  context: NameContext,
): { size?: Hint<Size>; model?: Hint<Model> } {
  let size = SIZE_ATTRIBUTES.flatMap((name): Hint<Size>[] => {
    const value = parseSize(attributes.get(name) ?? '');
    return value ? [{ value, cause: { kind: 'attribute', values: [name, formatSize(value)] } }] : [];
  }).at(0);
  for (const { text, causeOf } of sourcesOf(attributes, paths)) {
    if (text.length > MAX_TEXT) continue;
    const [foundSize, model] = [size ? undefined : sizeIn(text), modelIn(text, context)];
    if (foundSize) size = { value: foundSize, cause: causeOf(formatSize(foundSize)) };
    if (model && (!size || foundSize || formatSize(size.value) === formatSize(model.screen)))
      return { size, model: { value: model, cause: causeOf(`${model.vendor} ${model.name}`) } };
  }
  return { size };
}

/** Most reliable first. */
function sourcesOf(attributes: ReadonlyMap<string, string>, paths: readonly string[]): Source[] {
  const source = (kind: Cause['kind'], text: string, ...values: string[]): Source => ({
    text,
    causeOf: (found) => ({ kind, values: [...values, found] }),
  });
  const address = jarPathIn(attributes.get('MIDlet-Jar-URL') ?? '').replace(/^\w+:\/\/[^/]*/, '');
  return [
    ...[...attributes].flatMap(([name, value]) => (MODEL_ATTRIBUTE.test(name) ? source('attribute', value, name) : [])),
    ...paths.map((path) => source('fileName', stemOf(baseName(path)))),
    ...[stemOf(baseName(address)), ...foldersOf(address)].map((text) => source('address', text)),
    ...paths.flatMap(foldersOf).map((text) => source('folder', text)),
  ];
}

/** The nearest first. */
function foldersOf(path: string): string[] {
  return path
    .split(/[/\\]/)
    .reverse()
    .slice(1, 1 + FOLDERS_READ);
}
