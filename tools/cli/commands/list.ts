import { groupByTitle, type Handset, type InstalledSuite } from '../../../runtime/index.ts';
import { type Build, screenOf, searchBuilds } from '../../shared/suite-search.ts';
import { type HomeOptions, withHome } from '../home.ts';
import { printTable } from '../table.ts';
import { print, printJson } from '../terminal.ts';

const HEADINGS = ['Name', 'Version', 'Vendor', 'Handset', 'Screen', 'File', 'Id', 'MIDlets'];

interface Listed extends Build, Pick<InstalledSuite, 'id' | 'title' | 'version'> {
  midlets: string[];
}

export function list(words: string[], options: HomeOptions & { json?: boolean }): Promise<void> {
  return withHome(options, (handset) => {
    const query = words.join(' ');
    const suites = searchBuilds(
      handset.suites.map((suite) => listed(suite, handset)),
      query,
    );
    if (options.json) printJson(suites);
    else if (suites.length > 0) printTable(HEADINGS, groupByTitle(suites).flatMap(rowsOf));
    else if (handset.suites.length > 0) print(`No suite matches "${query}"`);
    else print('No suites are installed. Add one with: jamjar install FILE');
  });
}

function listed(suite: InstalledSuite, phone: Handset): Listed {
  const { id, name, vendor, version, title, fileName } = suite;
  const profile = phone.profileOf(suite);
  const midlets = suite.midlets.map((midlet) => midlet.name);
  return { name, vendor, version, midlets, id, title, fileName, handset: { name: profile.name, ...profile.screen } };
}

/** Several builds are indented under their title, each with the name that other commands take. */
function rowsOf(builds: readonly Listed[]): string[][] {
  const indent = builds.length > 1 ? '  ' : '';
  const rows = builds.map((build) => {
    const { name, version, vendor, handset, fileName, id, midlets } = build;
    return [indent + name, version, vendor, handset.name, screenOf(build), fileName, id, midlets.join(', ')];
  });
  return indent ? [[`${builds[0].title}: ${builds.length} builds`], ...rows] : rows;
}
