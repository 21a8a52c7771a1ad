/**
 * The library trusts its own types, and uses numbers and fixed texts from its state as keys. In an altered state, another
 * value there could name a property that leads to the host's own objects. Free text is never a key, so it may be anything.
 *
 * Fields are checked by name alone, because an altered state can put any node where another kind is expected.
 */
import { isReference } from '../jvm/snapshot/field-names.ts';
import type { Reviser } from '../kernel/graph-codec.ts';
import numberFields from './number-fields.json' with { type: 'json' };
import textFields from './text-fields.json' with { type: 'json' };

/** The fields that hold no object wherever they occur, each with the texts that it can hold. `npm run states` lists them. */
const ALLOWED_TEXTS = new Map<string, readonly string[]>([
  ...numberFields.map((field): [string, string[]] => [field, []]),
  ...Object.entries(textFields),
]);

/** Compiled code reads these from any reference without a check: a Java object's fields, and the words of a `long[]`. */
const COMPILED_PROPERTY = /^([IJFDA]\d+|words)$/;

export const checkValues: Reviser = (shape) => {
  const { fields = [] } = shape;
  const reserved = fields.find((field) => COMPILED_PROPERTY.test(field));
  if (reserved) throw new Error(`A field cannot be named ${reserved}`);
  return {
    shape,
    convert(values) {
      const wrong = fields.find((field, index) => !canHold(field, values[index]));
      if (wrong) throw new Error(`${wrong} holds a value that it cannot have`);
      return values;
    },
  };
};

function canHold(field: string, value: unknown): boolean {
  if (value === null || value === undefined) return true;
  if (field === 'javaObject') return isReference(value);
  const texts = ALLOWED_TEXTS.get(field);
  return !texts || (typeof value === 'string' ? texts.includes(value) : typeof value !== 'object');
}
