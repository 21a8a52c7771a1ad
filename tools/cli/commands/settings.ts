import {
  type Handset,
  type InstalledSuite,
  SettingsError,
  type SuiteSettings,
  settingsInForce,
} from '../../../runtime/index.ts';
import { CommandError } from '../failure.ts';
import { atHome, type HomeOptions } from '../home.ts';
import { deviceSetting } from '../profile.ts';
import { describe, suiteNamed } from '../suite-names.ts';
import { printTable } from '../table.ts';
import { print, printJson } from '../terminal.ts';

/** The settings, by the names of their options. */
const SETTINGS = {
  device: 'device',
  screen: 'screen',
  'lift-limits': 'liftLimits',
  heap: 'heapKB',
  locale: 'locale',
  charset: 'charset',
  property: 'attributes',
  'lenient-drawing': 'lenientDrawing',
} as const satisfies Record<string, keyof SuiteSettings>;

interface SettingsOptions extends HomeOptions, Omit<SuiteSettings, 'device' | 'heapKB' | 'attributes'> {
  device?: string;
  heap?: number;
  property?: ReadonlyMap<string, string>;
  /** `true` for all. */
  reset?: true | string[];
  json?: boolean;
}

export function settings(name: string, options: SettingsOptions): Promise<void> {
  return atHome(options, async (handset) => {
    let suite = suiteNamed(handset.suites, name);
    const wanted = changed(options.reset ? without(suite.settings, options.reset) : suite.settings, options);
    if (JSON.stringify(wanted) !== JSON.stringify(suite.settings)) {
      suite = await handset.setSettings(suite.id, wanted).catch((error: unknown) => {
        throw error instanceof SettingsError ? new CommandError(error.message) : error;
      });
    }
    if (options.json) printJson({ settings: suite.settings, choice: suite.choice, profile: handset.profileOf(suite) });
    else printSettings(handset, suite);
  });
}

function without(settings: SuiteSettings, names: true | string[]): SuiteSettings {
  if (names === true) return {};
  const keys = names.map((name) => {
    if (Object.hasOwn(SETTINGS, name)) return SETTINGS[name as keyof typeof SETTINGS];
    throw new CommandError(`There is no setting "${name}". The settings are: ${Object.keys(SETTINGS).join(', ')}`);
  });
  return { ...settings, ...Object.fromEntries(keys.map((key) => [key, undefined])) };
}

function changed(settings: SuiteSettings, options: SettingsOptions): SuiteSettings {
  const { device, screen, liftLimits, heap, locale, charset, property, lenientDrawing } = options;
  const changes: SuiteSettings = {
    ...{ screen, liftLimits, locale, charset, lenientDrawing },
    device: device === undefined ? undefined : deviceSetting(device),
    heapKB: heap,
    attributes: property && { ...settings.attributes, ...Object.fromEntries(property) },
  };
  return { ...settings, ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) };
}

function printSettings(handset: Handset, suite: InstalledSuite): void {
  const inForce = settingsInForce(suite);
  const { id, screen, heapKB, properties } = handset.profileOf(suite);
  const attributes = Object.entries(inForce.attributes ?? {}).map(([name, value]) => `${name}=${value}`);
  const values: Record<keyof SuiteSettings, string> = {
    device: id,
    screen: `${screen.width}x${screen.height}`,
    liftLimits: inForce.liftLimits ? 'on' : 'off',
    heapKB: `${heapKB} KB`,
    locale: inForce.locale ?? properties['microedition.locale'] ?? 'en-US',
    charset: inForce.charset ?? properties['microedition.encoding'] ?? 'ISO-8859-1',
    attributes: attributes.join(', ') || 'none',
    lenientDrawing: inForce.lenientDrawing ? 'on' : 'off',
  };
  const sourceOf = (key: keyof SuiteSettings): string =>
    key in suite.settings ? 'you' : key in inForce ? 'the install' : 'default';
  const rows = Object.entries(SETTINGS).map(([name, key]) => [name, values[key], sourceOf(key)]);
  print(describe(suite), ...(suite.settings.device ? [] : [suite.choice.reason]), '');
  printTable(['Setting', 'Value', 'Set by'], rows);
}
