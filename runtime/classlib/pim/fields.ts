/** The kinds of item, and their fields. Every standard field is supported. */
import { checkArgument } from '../cldc/checks.ts';

export const DATA_TYPES = { BINARY: 0, BOOLEAN: 1, DATE: 2, INT: 3, STRING: 4, STRING_ARRAY: 5 };
export const CLASSES = { CLASS_CONFIDENTIAL: 200, CLASS_PRIVATE: 201, CLASS_PUBLIC: 202 };
const FIRST_FIELD = 100;

export type DataType = keyof typeof DATA_TYPES;
export type Kind = 'Contact' | 'Event' | 'ToDo';

/** In the order of their numbers in `PIM`, from 1. */
export const KINDS: readonly Kind[] = ['Contact', 'Event', 'ToDo'];

export interface Field {
  readonly id: number;
  /** The name of its constant. */
  readonly name: string;
  readonly type: DataType;
  readonly label: string;
  /** Its name in a vCard or a vCalendar. */
  readonly property: string;
}

/** The attributes of a contact's values. Their bits count up from 1. */
export const ATTRIBUTES = [
  ['ASST', 'Assistant', 'X-ASSISTANT'],
  ['AUTO', 'Car', 'CAR'],
  ['FAX', 'Fax', 'FAX'],
  ['HOME', 'Home', 'HOME'],
  ['MOBILE', 'Mobile', 'CELL'],
  ['OTHER', 'Other', 'X-OTHER'],
  ['PAGER', 'Pager', 'PAGER'],
  ['PREFERRED', 'Preferred', 'PREF'],
  ['SMS', 'Text messages', 'MSG'],
  ['WORK', 'Work', 'WORK'],
].map(([name, label, parameter], index) => ({ name, label, parameter, bit: 1 << index }));

export const PREFERRED = 128;

/** The labels of the elements of each array field, by the ends of their constants' names. */
export const ELEMENTS: Record<string, Record<string, string>> = {
  ADDR: {
    POBOX: 'PO box',
    EXTRA: 'Extension',
    STREET: 'Street',
    LOCALITY: 'City',
    REGION: 'Region',
    POSTALCODE: 'Postal code',
    COUNTRY: 'Country',
  },
  NAME: { FAMILY: 'Last name', GIVEN: 'First name', OTHER: 'Middle name', PREFIX: 'Prefix', SUFFIX: 'Suffix' },
};

/** The contact's fields that take any number of values, with attributes. Every other field takes one. */
const REPEATED = ['ADDR', 'EMAIL', 'FORMATTED_ADDR', 'TEL', 'URL'];

function numbered(...rows: [name: string, type: DataType, label: string, property?: string][]): Field[] {
  return rows.map(([name, type, label, property = name], index) => ({
    id: FIRST_FIELD + index,
    name,
    type,
    label,
    property,
  }));
}

export const FIELDS: Record<Kind, readonly Field[]> = {
  Contact: numbered(
    ['ADDR', 'STRING_ARRAY', 'Address', 'ADR'],
    ['BIRTHDAY', 'DATE', 'Birthday', 'BDAY'],
    ['CLASS', 'INT', 'Access'],
    ['EMAIL', 'STRING', 'Email'],
    ['FORMATTED_ADDR', 'STRING', 'Address label', 'LABEL'],
    ['FORMATTED_NAME', 'STRING', 'Full name', 'FN'],
    ['NAME', 'STRING_ARRAY', 'Name', 'N'],
    ['NICKNAME', 'STRING', 'Nickname'],
    ['NOTE', 'STRING', 'Note'],
    ['ORG', 'STRING', 'Organization'],
    ['PHOTO', 'BINARY', 'Photo'],
    ['PHOTO_URL', 'STRING', 'Photo address', 'PHOTO'],
    ['PUBLIC_KEY', 'BINARY', 'Public key', 'KEY'],
    ['PUBLIC_KEY_STRING', 'STRING', 'Public key text', 'KEY'],
    ['REVISION', 'DATE', 'Last changed', 'REV'],
    ['TEL', 'STRING', 'Phone'],
    ['TITLE', 'STRING', 'Job title'],
    ['UID', 'STRING', 'Identifier'],
    ['URL', 'STRING', 'Web address'],
  ),
  Event: numbered(
    ['ALARM', 'INT', 'Alarm', 'DALARM'],
    ['CLASS', 'INT', 'Access'],
    ['END', 'DATE', 'End', 'DTEND'],
    ['LOCATION', 'STRING', 'Location'],
    ['NOTE', 'STRING', 'Note', 'DESCRIPTION'],
    ['REVISION', 'DATE', 'Last changed', 'LAST-MODIFIED'],
    ['START', 'DATE', 'Start', 'DTSTART'],
    ['SUMMARY', 'STRING', 'Subject'],
    ['UID', 'STRING', 'Identifier'],
  ),
  ToDo: numbered(
    ['CLASS', 'INT', 'Access'],
    ['COMPLETED', 'BOOLEAN', 'Done', 'STATUS'],
    ['COMPLETION_DATE', 'DATE', 'Done on', 'COMPLETED'],
    ['DUE', 'DATE', 'Due'],
    ['NOTE', 'STRING', 'Note', 'DESCRIPTION'],
    ['PRIORITY', 'INT', 'Priority'],
    ['REVISION', 'DATE', 'Last changed', 'LAST-MODIFIED'],
    ['SUMMARY', 'STRING', 'Subject'],
    ['UID', 'STRING', 'Identifier'],
  ),
};

export function findField(kind: Kind, id: number): Field | undefined {
  return FIELDS[kind][id - FIRST_FIELD];
}

export function fieldOf(kind: Kind, id: number, type?: DataType): Field {
  const field = findField(kind, id);
  checkArgument(field !== undefined, `${id} is not a field`);
  checkArgument(!type || field.type === type, `${field.name} does not have the type ${type}`);
  return field;
}

export function isRepeated({ name }: Field): boolean {
  return REPEATED.includes(name);
}

export function attributesOf(field: Field): number[] {
  return isRepeated(field) ? ATTRIBUTES.map(({ bit }) => bit) : [];
}

export function elementLabelsOf(field: Field | undefined): string[] {
  return Object.values(ELEMENTS[field?.name ?? ''] ?? {});
}

export function intConstants(values: Record<string, number>): Record<`int ${string}`, number> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`int ${name}`, value]));
}
