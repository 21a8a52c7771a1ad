import { Handset, type Inspection } from '../../../runtime/index.ts';
import { type InstallFlags, toCommandError } from '../installing.ts';
import { assets } from '../package-files.ts';
import { overridesOf, type ProfileOptions } from '../profile.ts';
import { groupPaths, readSuite } from '../suite-files.ts';
import { describe } from '../suite-names.ts';
import { print, printJson } from '../terminal.ts';

const SUPPORT = { all: '', some: ' (the handset lacks a part)', none: ' (the handset lacks it)' };
const SCRIPT_API = 'jamjar/midp, the library for suites in TypeScript';

export async function inspect(
  path: string,
  options: InstallFlags & ProfileOptions & { json?: boolean },
): Promise<void> {
  const files = readSuite(groupPaths([path])[0]);
  const handset = await Handset.open({ assets, overrides: overridesOf(options) });
  const inspection = await handset
    .inspect(files, { charset: options.charset, ignoreDescriptor: options.ignoreJad })
    .catch((error: unknown) => Promise.reject(toCommandError(error, files)));
  if (options.json) printJson(inspection);
  else printInspection(inspection);
}

function printInspection(inspection: Inspection): void {
  const { jarBytes, choice, warnings, attributes, midlets, apis, device, missing, departures } = inspection;
  print(`${describe(inspection)}, ${jarBytes} bytes`, choice.reason, ...warnings);
  const sections = {
    Attributes: Object.entries(attributes).map(([name, value]) => `${name}: ${value}`),
    MIDlets: midlets.map(({ name, className }, index) => `${index + 1}. ${name} (${className})`),
    'APIs used': attributes['Jamjar-Script'] ? [SCRIPT_API] : apis.map(({ name, support }) => name + SUPPORT[support]),
    [`What ${device} lacks`]: missing,
    'Deviations from the specification': departures,
  };
  for (const [heading, lines] of Object.entries(sections)) {
    print('', heading, ...(lines.length > 0 ? lines : ['None']).map((line) => `  ${line}`));
  }
}
