import {
  type Handset,
  InstallError,
  type InstalledSuite,
  SettingsError,
  type SuiteSettings,
  settingsInForce,
} from '../../../runtime/index.ts';
import { LENIENT_DRAWING, SETTING_NAMES, SETTINGS, type SettingName } from '../../../runtime/settings/table.ts';
import { formatSetting } from '../../shared/setting-text.ts';
import { CommandError } from '../failure.ts';
import { type HomeOptions, withHome } from '../home.ts';
import { deviceSetting } from '../profile.ts';
import { settingsGiven } from '../setting-values.ts';
import { describe, suiteNamed } from '../suite-names.ts';
import { printTable } from '../table.ts';
import { print, printJson } from '../terminal.ts';

/** It also holds the option of each setting. */
interface SettingsOptions extends HomeOptions {
  /** `true` for all. */
  reset?: true | string[];
  chooseAgain?: boolean;
  json?: boolean;
}

export function settings(name: string, options: SettingsOptions): Promise<void> {
  return withHome(options, async (handset) => {
    let suite = suiteNamed(handset.suites, name);
    const toReset = options.reset === true ? SETTING_NAMES : (options.reset ?? []).map(settingOfOption);
    const wanted = changed(without(suite.settings, toReset), settingsGiven(options, SETTING_NAMES));
    if (JSON.stringify(wanted) !== JSON.stringify(suite.settings)) {
      suite = await handset.setSettings(suite.id, wanted).catch((error: unknown) => {
        if (!(error instanceof SettingsError)) throw error;
        throw new CommandError(error.setting ? `--${SETTINGS[error.setting].option}: ${error.problem}` : error.message);
      });
    }
    if (options.chooseAgain) {
      suite = await handset.chooseAgain(suite.id).catch((error: unknown) => {
        throw error instanceof InstallError ? new CommandError(error.message) : error;
      });
    }
    if (options.json) printJson({ settings: suite.settings, choice: suite.choice, profile: handset.profileOf(suite) });
    else printSettings(handset, suite);
  });
}

function settingOfOption(option: string): SettingName {
  const name = SETTING_NAMES.find((each) => SETTINGS[each].option === option);
  if (name) return name;
  const options = SETTING_NAMES.map((each) => SETTINGS[each].option);
  throw new CommandError(`There is no setting "${option}". The settings are: ${options.join(', ')}`);
}

function without(settings: SuiteSettings, names: readonly string[]): SuiteSettings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}

function changed(settings: SuiteSettings, changes: SuiteSettings): SuiteSettings {
  const { device, attributes, lenientDrawing } = changes;
  const result = { ...without(settings, lenientDrawing === undefined ? [] : LENIENT_DRAWING), ...changes };
  if (typeof device === 'string') result.device = deviceSetting(device);
  if (attributes) result.attributes = { ...settings.attributes, ...attributes };
  return result;
}

function printSettings(handset: Handset, suite: InstalledSuite): void {
  const inForce = settingsInForce(suite);
  const { id, screen, heapKB, properties, quirks = [] } = handset.profileOf(suite);
  const values: SuiteSettings = {
    locale: properties['microedition.locale'] ?? 'en-US',
    charset: properties['microedition.encoding'] ?? 'ISO-8859-1',
    ...inForce,
    ...Object.fromEntries(quirks.map((quirk) => [quirk, true])),
    device: id,
    screen,
    heapKB,
  };
  const sourceOf = (name: SettingName): string =>
    decides(suite.settings, name) ? 'you' : decides(inForce, name) ? 'the install' : 'default';
  const rows = SETTING_NAMES.map((name) => [SETTINGS[name].option, shown(name, values[name]), sourceOf(name)]);
  print(describe(suite), ...(suite.settings.device ? [] : [suite.choice.reason]), '');
  printTable(['Setting', 'Value', 'Set by'], rows);
}

function decides(settings: SuiteSettings, name: SettingName): boolean {
  return name in settings || ('lenientDrawing' in settings && LENIENT_DRAWING.some((quirk) => quirk === name));
}

function shown(name: SettingName, value: unknown): string {
  const setting = SETTINGS[name];
  if (setting.kind === 'switch') return value ? 'on' : 'off';
  if (setting.kind !== 'pairs') return formatSetting(setting, value) || 'none';
  const pairs = Object.entries(value ?? {}).map((pair) => pair.join('='));
  return pairs.join(', ') || 'none';
}
