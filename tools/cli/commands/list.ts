import { type HomeOptions, withHome } from '../home.ts';
import { printTable } from '../table.ts';
import { print, printJson } from '../terminal.ts';

export function list(options: HomeOptions & { json?: boolean }): Promise<void> {
  return withHome(options, (handset) => {
    const suites = handset.suites.map(({ id, name, vendor, version, midlets }) => {
      return { name, vendor, version, midlets: midlets.map((midlet) => midlet.name), id };
    });
    if (options.json) printJson(suites);
    else if (suites.length === 0) print('No suites are installed. Add one with: jamjar install FILE');
    else {
      const rows = suites.map(({ id, name, vendor, version, midlets }) => [
        name,
        version,
        vendor,
        id,
        midlets.join(', '),
      ]);
      printTable(['Name', 'Version', 'Vendor', 'Id', 'MIDlets'], rows);
    }
  });
}
