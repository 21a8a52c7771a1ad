import { realpathSync } from 'node:fs';
import { attributesOf, MAIN_PATH, SCRIPT_PATH, SOURCE_MAP_PATH } from './attributes.ts';
import { bundleScript } from './bundle-script.ts';
import { Folder } from './folder.ts';
import { PackError } from './pack-error.ts';
import { compileResources, type PackedResource } from './resources.ts';
import type { SuiteContents } from './suite-contents.ts';
import { readSuiteJson, SUITE_JSON, type SuiteJson } from './suite-json.ts';

const SCRIPT_ATTRIBUTES = {
  'MicroEdition-Configuration': 'CLDC-1.0',
  'MicroEdition-Profile': 'MIDP-2.0',
  'Jamjar-Suite-Format': '1',
  'Jamjar-Script': `/${SCRIPT_PATH}`,
};

/** Bundles a TypeScript suite, and compiles its resources. */
export async function buildScriptSuite(dir: string): Promise<SuiteContents> {
  const folder = new Folder(dir);
  if (folder.has('.') && !folder.has(SUITE_JSON) && !folder.has(MAIN_PATH)) {
    throw new PackError(`There is no ${SUITE_JSON}, and no Java source in src. "jamjar new DIR" starts a suite`);
  }
  const suite = readSuiteJson(folder);
  if (!folder.has(MAIN_PATH)) throw folder.error(MAIN_PATH, 'it is missing. It exports the MIDlets');
  const resources = folder.has('res') ? compileResources(new Folder(dir, 'res')) : [];
  checkIcons(suite, resources, folder);
  const { code, sourceMap, warnings } = await bundleScript(realpathSync(dir), suite);
  return {
    attributes: attributesOf(suite, SCRIPT_ATTRIBUTES),
    entries: [
      { path: SCRIPT_PATH, bytes: new TextEncoder().encode(code) },
      { path: SOURCE_MAP_PATH, bytes: new TextEncoder().encode(sourceMap) },
      ...resources,
    ],
    warnings,
    runsOnPhone: false,
    phoneNote: 'It would not run on a real phone, because only Jamjar runs TypeScript suites.',
  };
}

function checkIcons({ icon, midlets }: SuiteJson, resources: readonly PackedResource[], folder: Folder): void {
  const fields = [['icon', icon], ...midlets.map((midlet, index) => [`midlets[${index}].icon`, midlet.icon])];
  const problems = fields
    .filter(([, wanted]) => wanted && !resources.some(({ path, image }) => image && `/${path}` === wanted))
    .map(([field, wanted]) => `${field}: there is no image at res${wanted}`);
  if (problems.length > 0) throw folder.error(SUITE_JSON, ...problems);
}
