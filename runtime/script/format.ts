/** The attributes that make a suite a TypeScript suite. See docs/reference/suite-format.md. */
const FORMAT_ATTRIBUTE = 'Jamjar-Suite-Format';
const SCRIPT_ATTRIBUTE = 'Jamjar-Script';
export const SUITE_FORMAT = 1;

/** The path of a suite's script, or `undefined` if it is a Java suite. */
export function scriptPathOf(attributes: ReadonlyMap<string, string>): string | undefined {
  return attributes.get(SCRIPT_ATTRIBUTE) || undefined;
}

/** The format that a suite declares, as it wrote it. */
export function formatOf(attributes: ReadonlyMap<string, string>): string | undefined {
  return attributes.get(FORMAT_ATTRIBUTE);
}
