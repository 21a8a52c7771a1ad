import * as v from 'valibot';
import type { Folder } from './folder.ts';

export const SUITE_JSON = 'suite.json';

/** The attributes that follow from other fields, or from the format. */
const DERIVED = /^(MIDlet-(\d+|Name|Vendor|Version|Description|Icon|Jar-URL|Jar-Size)|Manifest-Version|Jamjar-.*)$/i;

const line = v.pipe(
  v.string('Give text in double quotes'),
  v.trim(),
  // The name and vendor identify a suite's saves, so their Unicode normal form must not matter.
  v.normalize(),
  v.nonEmpty('It is empty'),
  v.regex(/^\P{Cc}*$/u, 'Give one line, with no control characters'),
);

const icon = v.pipe(
  line,
  v.regex(/^[^,]*$/, 'MIDP allows no comma in the path of an icon'),
  v.transform((path) => path.replace(/^\/?/, '/')),
);

const midlet = v.strictObject(
  {
    name: line,
    export: v.pipe(line, v.regex(/^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u, 'Give the name of an exported class')),
    icon: v.optional(icon),
  },
  'Give an object with a name and an export',
);

const attributeName = v.pipe(
  v.string(),
  v.regex(/^[a-z0-9][\w-]{0,67}$/i, 'A name is up to 68 letters, digits, hyphens and underscores'),
  v.check((name) => !DERIVED.test(name), 'The packer writes this attribute itself'),
);

const schema = v.strictObject(
  {
    name: line,
    vendor: line,
    version: v.pipe(line, v.regex(/^\d+\.\d+(\.\d+)?$/, 'Give two or three numbers, such as "1.0.0"')),
    description: v.optional(line),
    icon: v.optional(icon),
    midlets: v.pipe(v.array(midlet, 'Give a list in square brackets'), v.nonEmpty('List at least one MIDlet')),
    attributes: v.optional(v.record(attributeName, line, 'Give an object of names and values'), {}),
  },
  'Give an object with a name, vendor, version and midlets',
);

export type SuiteJson = v.InferOutput<typeof schema>;

export function readSuiteJson(folder: Folder): SuiteJson {
  return folder.readJson(SUITE_JSON, schema);
}
