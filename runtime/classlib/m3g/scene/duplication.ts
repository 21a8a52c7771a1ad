import { reserve, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { arrayBytes } from '../../../jvm/memory/primitive-arrays.ts';
import { isA, kindOf, newSceneObject } from '../kinds.ts';
import type { Object3D } from '../Object3D.ts';
import { branchOf } from './traversal.ts';

type State = Record<string, unknown>;

/**
 * Copies an object's declared state, and for a node that of its descendants too. Arrays in the state are copied one
 * level deep, so any record or matrix that such an array holds must never change.
 */
export function duplicate(original: Object3D): Object3D {
  const originals: Object3D[] = isA(original, 'Node') ? branchOf(original) : [original];
  const copies = new Map<unknown, Object3D>(originals.map((each) => [each, newSceneObject(kindOf(each).name)]));
  const redirected = (value: unknown): unknown => copies.get(value) ?? value;
  for (const source of originals) {
    const copy = redirected(source) as State;
    for (const { hiddenFields } of kindOf(source).declarations) {
      for (const key of Object.keys(hiddenFields)) {
        const value = (source as unknown as State)[key];
        if (key === 'userObject') copy[key] = value;
        else if (ArrayBuffer.isView(value)) copy[key] = copyOf(value as Uint8Array);
        else copy[key] = Array.isArray(value) ? value.map(redirected) : redirected(value);
      }
    }
  }
  const result = redirected(original) as Object3D;
  if (isA(result, 'Node')) result.parent = null;
  return result;
}

function copyOf(view: Uint8Array): Uint8Array {
  reserve(arrayBytes(view.byteLength));
  spendOnElements(view.length);
  return view.slice();
}
