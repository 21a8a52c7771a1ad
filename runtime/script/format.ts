/** The attributes that make a suite a TypeScript suite. See docs/reference/suite-format.md. */
const FORMAT_ATTRIBUTE = 'Jamjar-Suite-Format';
const SCRIPT_ATTRIBUTE = 'Jamjar-Script';
export const SUITE_FORMAT = 1;

/** The path of a suite's script, or `undefined` if it is a Java suite. */
export function scriptPathOf(attributes: ReadonlyMap<string, string>): string | undefined {
  return attributes.get(SCRIPT_ATTRIBUTE) || undefined;
}

/** Describes what is wrong with a suite's format attributes, as a sentence without its subject; `null` if nothing is. */
export function formatProblem(attributes: ReadonlyMap<string, string>): string | null {
  const format = attributes.get(FORMAT_ATTRIBUTE);
  if (format === undefined) return scriptPathOf(attributes) ? `has a script but no ${FORMAT_ATTRIBUTE}` : null;
  if (!/^[1-9]\d*$/.test(format)) return `gives ${FORMAT_ATTRIBUTE} as "${format}", which is no version`;
  if (Number(format) > SUITE_FORMAT) {
    return `is in suite format ${format}, from a later release of Jamjar. This release reads format ${SUITE_FORMAT}`;
  }
  return scriptPathOf(attributes) ? null : `has a ${FORMAT_ATTRIBUTE} but no ${SCRIPT_ATTRIBUTE}`;
}
