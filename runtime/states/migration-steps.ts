/**
 * The kinds of migration. Each names an _owner_ of fields: a class by its stored name (`Sprite`, `java/util/Vector`),
 * or plain records by enough of their fields to tell them from all others (`['dueAt', 'continuation']`).
 */
import { SLOTS } from '../jvm/snapshot/nodes.ts';
import type { Reading, Reviser, Shape } from '../kernel/graph-codec.ts';

export type Owner = string | readonly string[];

export function renameField(owner: Owner, from: string, to: string): Reviser {
  return onField(owner, from, (shape, fields, index) => withFields(shape, fields.with(index, to), (values) => values));
}

/** @param initial Makes the value that an older state gets. */
export function addField(owner: Owner, field: string, initial: () => unknown): Reviser {
  return (shape) => {
    const { fields = [] } = shape;
    if (!owns(owner, shape) || fields.includes(field)) return null;
    return withFields(shape, [...fields, field], (values) => [...values, initial()]);
  };
}

export function dropField(owner: Owner, field: string): Reviser {
  return onField(owner, field, (shape, fields, index) =>
    withFields(shape, fields.toSpliced(index, 1), (values) => values.toSpliced(index, 1)),
  );
}

/** Empties the records that nothing reads any more. */
export function dropRecord(owner: readonly string[]): Reviser {
  return (shape) => (owns(owner, shape) ? withFields(shape, [], () => []) : null);
}

/** @param convert May wrap or replace an object, but not read it, because it may not have been filled yet. */
export function convertField(owner: Owner, field: string, convert: (value: unknown) => unknown): Reviser {
  return onField(owner, field, (shape, _, index) => ({
    shape,
    convert: (values) => values.with(index, convert(values[index])),
  }));
}

/** Renames one of the texts that a field can hold, such as a status. */
export function renameValue(owner: Owner, field: string, from: string, to: string): Reviser {
  return convertField(owner, field, (value) => (value === from ? to : value));
}

export function renameClass(from: string, to: string): Reviser {
  return (shape) => {
    const renamed = (name: string): string => (name === from ? to : name.replace(`[L${from};`, `[L${to};`));
    const { name, supertypes } = shape;
    if (name === undefined) return null;
    return {
      shape: { ...shape, name: renamed(name), supertypes: supertypes?.map(renamed) },
      convert: (values) => values,
    };
  };
}

export const renameContinuation = (from: string, to: string): Reviser =>
  renameValue(['continuation'], 'continuation', from, to);

export const renameSlot = (from: string, to: string): Reviser => renameField(SLOTS, from, to);
export const dropSlot = (name: string): Reviser => dropField(SLOTS, name);

function onField(
  owner: Owner,
  field: string,
  revise: (shape: Shape, fields: readonly string[], index: number) => Reading,
): Reviser {
  return (shape) => {
    const { fields = [] } = shape;
    return owns(owner, shape) && fields.includes(field) ? revise(shape, fields, fields.indexOf(field)) : null;
  };
}

function owns(owner: Owner, { type, name, fields = [], supertypes = [] }: Shape): boolean {
  if (typeof owner === 'string') return type !== 'class' && (name === owner || supertypes.includes(owner));
  return (type === 'record' || type === 'class') && name !== SLOTS && owner.every((field) => fields.includes(field));
}

function withFields(shape: Shape, fields: readonly string[], convert: Reading['convert']): Reading {
  return { shape: { ...shape, fields }, convert };
}
