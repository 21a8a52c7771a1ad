/** The command's options for per-suite settings, derived from the table of settings. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { SETTINGS, type Setting, type SettingName } from '../../runtime/settings/table.ts';
import { parseSetting } from '../shared/setting-text.ts';
import { addProperty } from './arguments.ts';

const ARGUMENTS = { device: 'id|file.json', size: 'WxH', kilobytes: 'size', text: 'value', charset: 'name' };

export function withSettingOptions(command: Command, names: readonly SettingName[]): Command {
  for (const option of names.flatMap((name) => optionsFor(SETTINGS[name]))) command.addOption(option);
  return command;
}

function optionsFor(setting: Setting): Option[] {
  const { kind, option, en } = setting;
  const help = en.help[0].toLowerCase() + en.help.slice(1);
  if (kind === 'switch') return [new Option(`--${option}`, help), new Option(`--no-${option}`, 'turn that off')];
  if (kind === 'pairs') return [new Option(`--${option} <key=value>`, `${help}; repeatable`).argParser(addProperty)];
  const parse = (text: string): unknown => {
    try {
      return parseSetting(setting, text);
    } catch (error) {
      throw error instanceof RangeError ? new InvalidArgumentError(`${error.message}.`) : error;
    }
  };
  return [new Option(`--${option} <${ARGUMENTS[kind]}>`, help).argParser(parse)];
}
