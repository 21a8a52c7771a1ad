import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { type ByteSource, kindOfName, type Omission, OtherSuiteError } from '../../../runtime/index.ts';
import { filesAt, isFolder, pathsMeantBy } from '../disk-files.ts';
import { attempt, CommandError, EXIT } from '../failure.ts';
import { type HomeOptions, withHome } from '../home.ts';
import { checkOutputs, isStandardOutput, warnOfLocation, writeOutput } from '../output-file.ts';
import { SAVES } from '../output-kinds.ts';
import { usingFile, withCommandErrors } from '../replaying.ts';
import { describe, ownerNamed, suiteNamed } from '../suite-names.ts';
import { canAsk, confirm, print, warn } from '../terminal.ts';
import { keptNumbered } from './kept-saves.ts';

/** A removed suite has only kept saves, so the latest of those are exported. */
export function exportSaves(name: string, path: string, options: HomeOptions & { kept?: number }): Promise<void> {
  checkOutputs([{ path, kind: SAVES }]);
  return withHome(options, async (handset, { wasDamaged }) => {
    const { saves } = handset;
    const { suite, isRemoved } = ownerNamed(handset, name);
    const kept = options.kept || isRemoved ? await keptNumbered(handset, suite, options.kept ?? 1) : null;
    const { file, leftOut, holdsLocation } = await withCommandErrors(path, () =>
      kept ? saves.exportKept(suite.id, kept.id) : saves.export(suite.id),
    );
    const isComplete = leftOut.length === 0;
    const isEmpty = !(await withCommandErrors(path, () => saves.has(suite.id, kept?.id)));
    warn(...leftOut.map((omission) => `Left out, because it is damaged in the home: ${nameOf(omission)}`));
    // The existing file may be the last intact copy.
    const doubt =
      (isEmpty && (kept ? 'Those kept saves hold no records' : `${describe(suite)} has no saves`)) ||
      (!isComplete && 'Only part of the saves can be exported') ||
      (wasDamaged && 'The saves may be out of date');
    if (doubt && holdsOtherThan(file, path)) {
      throw new CommandError(`${doubt}, so ${path} was not replaced. Name a new file`);
    }
    writeOutput(path, SAVES, file);
    if (holdsLocation) warnOfLocation(path);
    if (!isComplete) throw new CommandError(`${path} holds only part of the saves of ${describe(suite)}`, EXIT.failed);
    const tell = isStandardOutput(path) ? warn : print;
    tell(`Wrote the saves of ${describe(suite)} to ${path}${isEmpty ? '. It has none yet' : ''}`);
  });
}

function holdsOtherThan(file: Uint8Array, path: string): boolean {
  return existsSync(path) && statSync(path).size > 0 && !readFileSync(path).equals(file);
}

function nameOf({ kind, name }: Omission): string {
  if (kind === 'store') return `the save "${name}"`;
  if (kind === 'apiData') return 'some contacts, calendar entries or landmarks';
  return kind === 'cardFile' ? `the file ${name}` : 'part of a save that was set aside';
}

/** As with `remove`, it does not ask without a terminal. Nothing is lost, since the replaced saves are kept. */
export function importSaves(
  name: string,
  path: string,
  options: HomeOptions & { yes?: boolean; anySuite?: boolean },
): Promise<void> {
  return withHome(options, async ({ suites, saves }) => {
    const suite = suiteNamed(suites, name);
    if (canAsk() && !options.yes && (await saves.has(suite.id))) {
      if (!(await confirm(`Replace the saves of ${describe(suite)}?`))) throw new CommandError('Nothing was imported');
    }
    const take = (bytes: Uint8Array) =>
      saves.import(suite.id, bytes, options).catch((error) => {
        if (!(error instanceof OtherSuiteError)) throw error;
        throw new CommandError(`${path}: ${error.message}. To import them anyway, give --any-suite`);
      });
    const kept = await (isFolder(path) || kindOfName(path) === 'zip'
      ? withCommandErrors(path, async () => take(await saves.convert(suite.id, emulatorFiles(path))))
      : usingFile(path, take));
    print(`Imported the saves of ${describe(suite)}`);
    if (kept) print('The ones that it had are kept: see "jamjar saves kept"');
  });
}

/** The folder's own name tells whose saves it holds, so it is kept even if the path is `.`. */
function emulatorFiles(path: string): ByteSource[] {
  attempt(`read ${path}`, () => statSync(pathsMeantBy(path)[0]));
  const root = basename(resolve(path));
  return filesAt([path]).map((file) => ({ ...file, name: join(root, relative(path, file.name)) }));
}
