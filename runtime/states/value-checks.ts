/**
 * The library trusts its own types, and indexes arrays with what its state holds. In an altered state, a text in place of
 * a number would name a property instead, and some properties lead to the host's own objects.
 */
import { SLOTS } from '../jvm/snapshot/nodes.ts';
import type { Reviser } from '../kernel/graph-codec.ts';
import numberFields from './number-fields.json' with { type: 'json' };

/** The names of the fields that hold a number wherever they occur. `npm run states` writes the list. */
const NUMBER_FIELDS = new Set<string>(numberFields);
const UNSAFE_KEYS = new Set<unknown>(['__proto__', '__defineGetter__', 'constructor', 'javaClass', 'represents']);
/** These can hold `constructor` as the name of a lifecycle call, or any text that a suite chose. */
const TEXT_FIELDS = new Set(['call', 'cause', 'message']);

export const checkValues: Reviser = (shape) => {
  const { type, name, fields = [] } = shape;
  // A suite's strings, and the keys of the table that interns them, can be any text.
  if (type === 'literal' || name === 'java/lang/String') return null;
  const isNumber = fields.map((field) => name !== SLOTS && NUMBER_FIELDS.has(field));
  const mayBeAnyText = (index: number): boolean => (type === 'map' ? index % 2 === 0 : TEXT_FIELDS.has(fields[index]));
  return {
    shape,
    convert(values) {
      for (const [index, value] of values.entries()) {
        const isWrong = isNumber[index]
          ? typeof value === 'string' || (typeof value === 'object' && value !== null)
          : UNSAFE_KEYS.has(value) && !mayBeAnyText(index);
        if (isWrong) throw new Error(`${fields[index] ?? 'An element'} holds a value that it cannot have`);
      }
      return values;
    },
  };
};
