/** Reads per-suite settings from a command's parsed options. The library uses it too, so it does not import Commander. */
import type { SuiteSettings } from '../../runtime/index.ts';
import { SETTING_NAMES, SETTINGS, type SettingName } from '../../runtime/settings/table.ts';
import { formatSetting } from '../shared/setting-text.ts';

/** The settings that `jamjar run` can override. */
export const RUN_SETTINGS = SETTING_NAMES.filter((name) => 'forRun' in SETTINGS[name]);

/** The key under which Commander gives a setting's value. */
export function optionKey(name: SettingName): string {
  return SETTINGS[name].option.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The named settings that the options give. A device is still an id or a path. */
export function settingsGiven(options: object, names: readonly SettingName[]): SuiteSettings {
  const entries = names.flatMap((name) => {
    const value: unknown = Reflect.get(options, optionKey(name));
    return value === undefined ? [] : [[name, value instanceof Map ? Object.fromEntries(value) : value]];
  });
  return Object.fromEntries(entries);
}

/** The arguments that give these settings to another command. */
export function argumentsFor(settings: SuiteSettings): string[] {
  return SETTING_NAMES.flatMap((name) => {
    const [setting, value] = [SETTINGS[name], settings[name]];
    if (value === undefined) return [];
    if (setting.kind === 'switch') return `--${value ? '' : 'no-'}${setting.option}`;
    const isPairs = setting.kind === 'pairs';
    const texts = isPairs ? Object.entries(value).map((pair) => pair.join('=')) : [formatSetting(setting, value)];
    return texts.map((text) => `--${setting.option}=${text}`);
  });
}
