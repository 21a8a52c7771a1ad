/** `Contact`, `Event` and `ToDo`. */
import { type Declaration, javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import type { Body } from '../../jvm/binding/signature-types.ts';
import { ATTRIBUTES, CLASSES, ELEMENTS, FIELDS, intConstants, type Kind, PREFERRED } from './fields.ts';
import { valuesIn } from './PIMItem.ts';
import type { RepeatRule } from './RepeatRule.ts';
import type { Item } from './store.ts';

const CONTACT_CONSTANTS = Object.fromEntries([
  ...ATTRIBUTES.map(({ name, bit }) => [`ATTR_${name}`, bit]),
  ...Object.entries(ELEMENTS).flatMap(([field, labels]) =>
    Object.keys(labels).map((name, index) => [`${field}_${name}`, index]),
  ),
]);

function declare<Signature extends string>(
  kind: Kind,
  constants: Record<string, number>,
  bodies: { [S in Signature]: Body<S, Item> },
): Declaration[] {
  const fields = Object.fromEntries(FIELDS[kind].map(({ name, id }) => [name, id]));
  return [
    javaInterface(`javax/microedition/pim/${kind}`, { implements: ['PIMItem'] })
      .constants(intConstants({ ...fields, ...CLASSES, ...constants }))
      .abstract(...Object.keys(bodies)),
    javaClass<Item>(`jamjar/Stored${kind}`, { extends: 'StoredItem', implements: [kind] }).methods(bodies),
  ];
}

export const itemKindClasses = [
  ...declare('Contact', CONTACT_CONSTANTS, {
    'int getPreferredIndex(int field)': (self, id) =>
      valuesIn(self, id).findIndex(({ attributes }) => attributes & PREFERRED),
  }),
  ...declare(
    'Event',
    {},
    {
      'RepeatRule? getRepeat()': ({ contents: { rule } }) =>
        rule && newObject<RepeatRule>('javax/microedition/pim/RepeatRule', { rule }),
      'void setRepeat(RepeatRule? value)': (self, value) => {
        self.contents.rule = value && (value as RepeatRule).rule;
        self.isModified = true;
      },
    },
  ),
  ...declare('ToDo', {}, {}),
];
