/** The `jamjar` command's grammar. Each command's code is evaluated only when it is called. */
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { SETTING_NAMES } from '../../runtime/settings/table.ts';
import { place, seconds, timeZone, wholeNumber } from './arguments.ts';
import { EXIT, reportFailure, surviveClosedStreams } from './failure.ts';
import { withSettingOptions } from './setting-options.ts';
import { optionKey, RUN_SETTINGS } from './setting-values.ts';
import { printable } from './terminal.ts';

function withInstallOptions(command: Command): Command {
  return command
    .addOption(new Option('--update', 'replace a suite of the same name, keeping its saves').conflicts('keepBoth'))
    .option('--keep-both', 'install beside a suite of the same name')
    .option('--ignore-jad', 'install the JAR without its descriptor')
    .option('--charset <name>', 'the character set of a descriptor or manifest that is not UTF-8, such as GBK');
}

function withPlayOptions(command: Command): Command {
  return withSettingOptions(command, RUN_SETTINGS)
    .option('--seconds <s>', 'emulated seconds', seconds, 10)
    .option('--seed <n>', "fixes the handset's start time and all randomness", wholeNumber(0, 2 ** 32 - 1), 0)
    .option(
      '--snapshots <n>',
      'check that restoring at this many random moments changes no frame',
      wholeNumber(1, 1000),
    )
    .option('--input <script>', 'events timed from launch, such as "500:fire 900:left+800 2000:call"')
    .option('--monkey', 'press keys at random, by the seed, and launch the suite again when it exits');
}

function debugOption(): Option {
  const description = 'wait for a Java debugger to attach to this port of 127.0.0.1';
  return new Option('--debug <port>', description).argParser(wholeNumber(0, 65_535));
}

const program = new Command('jamjar')
  .description('A J2ME handset. With no command, it opens the phone in your browser.')
  .version(manifest.version)
  .helpCommand(true)
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
  .exitOverride()
  .argument('[file...]', 'suites to offer for install')
  .option('--home <dir>', "where the command line keeps suites and saves (default: the user's data folder)")
  .option('--port <n>', 'the port to serve the phone on', wholeNumber(0, 65_535))
  .option('--no-open', 'serve the phone without opening a browser')
  .action(async (files, options) => (await import('./commands/phone.ts')).phone(files, options));

withInstallOptions(program.command('install <file...>'))
  .description('install the suites in files, folders and zips, or a bundled one by its name')
  .action(async (files, _, command) =>
    (await import('./commands/install.ts')).install(files, command.optsWithGlobals()),
  );

program
  .command('list [words...]')
  .description('list the installed suites, or those that match all of the words')
  .option('--json', 'print JSON')
  .action(async (words, _, command) => (await import('./commands/list.ts')).list(words, command.optsWithGlobals()));

program
  .command('remove <name>')
  .description('remove a suite, and keep a copy of its saves')
  .option('--purge', 'also delete its saves and kept saves, even if the suite is already removed')
  .option('-y, --yes', 'do not ask first')
  .action(async (name, _, command) => (await import('./commands/remove.ts')).remove(name, command.optsWithGlobals()));

withSettingOptions(program.command('settings <name>'), SETTING_NAMES)
  .description("show or change a suite's settings")
  .option('--reset [setting...]', 'reset these settings, or all of them')
  .option('--choose-again', "choose the suite's handset again, by this release's rules")
  .option('--json', 'print JSON')
  .action(async (name, _, command) =>
    (await import('./commands/settings.ts')).settings(name, command.optsWithGlobals()),
  );

program
  .command('inspect <file>')
  .description("show a suite's attributes, the APIs that it uses and what the handset lacks, without installing it")
  .option('--device <id|file.json>', 'the profile to check it against (default: the one that an install would choose)')
  .option('--ignore-jad', 'read the JAR without its descriptor')
  .option('--charset <name>', 'the character set of a descriptor or manifest that is not UTF-8, such as GBK')
  .option('--json', 'print JSON')
  .action(async (file, options) => (await import('./commands/inspect.ts')).inspect(file, options));

withInstallOptions(withPlayOptions(program.command('run [file|name]')))
  .description('run a suite, or the phone menu, without a window')
  .option('--midlet <n>', 'which MIDlet-n (default: 1)', wholeNumber(1, 65_535))
  .option('--time-zone <+HH:MM>', "the handset's offset from UTC, such as +05:30 or -08:00 (default: UTC)", timeZone)
  .option('--location <lat,lon>', 'where the handset is, in degrees, such as 61.5,23.76 (default: unknown)', place)
  .option('--screenshot <file.png>', 'save the last screen')
  .option('--gif <file>', 'save the whole run as an animation')
  .option('--wav <file>', 'save the sound of the whole run')
  .option('--record <file>', "save the run's inputs, to play it again")
  .addOption(
    new Option('--replay <file>', 'play a recording again, to its end').conflicts([
      ...RUN_SETTINGS.map(optionKey),
      'midlet',
      'seconds',
      'seed',
      'timeZone',
      'location',
      'monkey',
      'allowNetwork',
      'record',
      'snapshots',
      'saveState',
    ]),
  )
  .option('--save-state <file>', "save the suite's state as it is when the run ends")
  .addOption(
    new Option('--load-state <file>', 'continue from a state, with its handset and saves').conflicts([
      ...RUN_SETTINGS.map(optionKey),
      'midlet',
      'timeZone',
      'record',
      'replay',
      'snapshots',
    ]),
  )
  .addOption(debugOption().conflicts(['replay', 'monkey']))
  .addOption(
    new Option('--peer <file>', 'run this suite on a second handset, within Bluetooth range').conflicts([
      'replay',
      'monkey',
      'debug',
    ]),
  )
  .option('--peer-midlet <n>', "which of the peer's MIDlets (default: 1)", wholeNumber(1, 65_535))
  .option('--peer-device <id|file.json>', "the peer's handset")
  .option('--peer-input <script>', "the peer's events, as for --input")
  .option('--peer-screenshot <file.png>', "save the peer's last screen")
  .option('--allow-network', 'let the suite make HTTP and HTTPS requests')
  .option('--trace', 'print lifecycle transitions to standard error')
  .option('--report <file.json>', 'save a JSON report of the run')
  .action(async (target, _, command) => (await import('./commands/run.ts')).run(target, command.optsWithGlobals()));

withPlayOptions(program.command('survey <dir>'))
  .description('run every suite in a folder, look for a way into play, and write a contact sheet')
  .option('-o, --out <file.html>', 'the contact sheet; a .json and a .csv file go beside it', 'survey.html')
  .option('--resume', 'carry on from the results that an earlier survey left at --out')
  .option('--jobs <n>', 'how many suites to run at once (default: one for each processor)', wholeNumber(1, 256))
  .option('--timeout <s>', 'real seconds allowed for each suite (default: 60 more than twice --seconds)', seconds)
  .action(async (dir, options) => (await import('./commands/survey.ts')).survey(dir, options));

const saves = program.command('saves').description("export, import, restore or delete a suite's saves");
saves
  .command('export <name> <file>')
  .description("write a suite's saves to a file")
  .option('--kept <n>', 'write these kept saves instead (default for a removed suite: 1)', wholeNumber(1, 1_000_000))
  .action(async (name, file, _, command) =>
    (await import('./commands/saves.ts')).exportSaves(name, file, command.optsWithGlobals()),
  );
saves
  .command('import <name> <file>')
  .description("replace a suite's saves with a file's, or another emulator's folder or zip, and keep the old ones")
  .option('-y, --yes', 'do not ask first')
  .option('--any-suite', 'import the saves even if another suite made them')
  .action(async (name, file, _, command) =>
    (await import('./commands/saves.ts')).importSaves(name, file, command.optsWithGlobals()),
  );
saves
  .command('kept [name]')
  .argument('[number]', 'which copy to restore', wholeNumber(1, 1_000_000))
  .description('list the saves from before imports, updates and removals, or restore one copy')
  .action(async (name, number, _, command) =>
    (await import('./commands/kept-saves.ts')).keptSaves(name, number, command.optsWithGlobals()),
  );
saves
  .command('recover <name>')
  .argument('[number]', 'which store to recover', wholeNumber(1, 1_000_000))
  .description('list damaged record stores, or restore the intact records of one')
  .action(async (name, number, _, command) =>
    (await import('./commands/recover-saves.ts')).recoverSaves(name, number, command.optsWithGlobals()),
  );
saves
  .command('discard <name>')
  .argument('<number>', 'which copy, as "saves kept" lists them', wholeNumber(1, 1_000_000))
  .description("delete one copy of a suite's kept saves")
  .option('-y, --yes', 'do not ask first')
  .action(async (name, number, _, command) =>
    (await import('./commands/kept-saves.ts')).discardKept(name, number, command.optsWithGlobals()),
  );

program
  .command('new <dir>')
  .description('create a project with a small game, in TypeScript or Java')
  .option('--java', 'write it in Java')
  .action(async (dir, options) => (await import('./commands/new.ts')).create(dir, options));

program
  .command('dev [dir]')
  .description('run a TypeScript or Java project in the browser, and reload it on changes (--port, --no-open)')
  .option('--charset <name>', "the character set of Java sources, such as GBK (default: the project's, or UTF-8)")
  .addOption(debugOption())
  .action(async (dir = '.', _, command) => (await import('./commands/dev.ts')).dev(dir, command.optsWithGlobals()));

program
  .command('pack [dir]')
  .description('pack a TypeScript or Java project as a .jar and a .jad')
  .option('-o, --out <file.jar>', "the JAR; the JAD goes beside it (default: in the suite's dist folder)")
  .option('--device <id|file.json>', 'the handset to compile Java and count heap for (default: generic-240x320)')
  .option('--release', "leave out the Java classes' debugging tables")
  .option('--charset <name>', "the character set of Java sources, such as GBK (default: the project's, or UTF-8)")
  .action(async (dir = '.', options) => (await import('./commands/pack.ts')).pack(dir, options));

program
  .command('classpath')
  .description("print the path of the JAR that has the handset's Java APIs, for an IDE or a compiler")
  .action(async () => (await import('./commands/classpath.ts')).classpath());

program
  .command('devices')
  .description('list the handset profiles')
  .option('--json', 'print the whole profiles as JSON')
  .action(async (options) => (await import('./commands/devices.ts')).devices(options));

export async function main(): Promise<void> {
  surviveClosedStreams();
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(error);
    else if (error.exitCode !== 0) process.exitCode = EXIT.refused;
  }
}
