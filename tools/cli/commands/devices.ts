import { PROFILES } from '../../../runtime/index.ts';
import { printTable } from '../table.ts';
import { printJson } from '../terminal.ts';

export function devices({ json }: { json?: boolean }): void {
  if (json) {
    printJson(PROFILES);
    return;
  }
  const rows = PROFILES.map(({ id, name, screen, colorBits, heapKB, cldc, midp, keypad, apis }) => [
    id,
    name,
    `${screen.width}x${screen.height}`,
    `${colorBits}-bit`,
    `${heapKB} KB`,
    cldc,
    midp,
    [...apis, ...(keypad.touch ? ['touch'] : [])].join(', '),
  ]);
  printTable(['Id', 'Name', 'Screen', 'Colour', 'Heap', 'CLDC', 'MIDP', 'Extras'], rows);
}
