import type { Profile, SuiteSettings } from '../../../../runtime/index.ts';
import { SETTING_NAMES, SETTINGS, type Setting } from '../../../../runtime/settings/table.ts';
import { formatSetting, parseSetting } from '../../../shared/setting-text.ts';
import { defineMessages, language } from '../language.ts';

/** The value of the `device` field that stands for the user's own profile. It is not a valid id. */
export const OWN_DEVICE = '*';

const messages = defineMessages(
  {
    inField: (label: string, problem: string) => `${label}: ${problem}`,
    badPair: (line: string) => `Write “${line}” as Name: value`,
  },
  {
    'zh-CN': { inField: (label, problem) => `${label}：${problem}`, badPair: (line) => `请把“${line}”写成“名称: 值”` },
  },
);

/** Reads the form for a suite's settings. An empty field sets nothing. An error names the field by its label. */
export function readSettingsForm(form: FormData, ownProfile: Profile | undefined): SuiteSettings {
  const entries = SETTING_NAMES.map((name) => {
    const text = String(form.get(name) ?? '').trim();
    try {
      return [name, text ? readField(SETTINGS[name], text, ownProfile) : undefined];
    } catch (error) {
      throw new Error(messages().inField(SETTINGS[name][language.value].label, (error as Error).message));
    }
  });
  return Object.fromEntries(entries);
}

/** What a setting's field holds for a value. */
export function fieldText(setting: Setting, value: unknown): string {
  if (setting.kind === 'device' && typeof value === 'object') return OWN_DEVICE;
  if (setting.kind !== 'pairs') return formatSetting(setting, value);
  const lines = Object.entries(value ?? {}).map((pair) => pair.join(': '));
  return lines.join('\n');
}

function readField(setting: Setting, text: string, ownProfile: Profile | undefined): unknown {
  if (setting.kind === 'switch') return text === 'true';
  if (setting.kind === 'pairs') return parsePairs(text);
  if (setting.kind === 'device' && text === OWN_DEVICE) return ownProfile;
  return parseSetting(setting, text, language.value);
}

function parsePairs(text: string): Record<string, string> {
  const pairs = (text.match(/\S.*/g) ?? []).map((line) => {
    const [, name, value] = /^([^:：]+)[:：](.*)$/.exec(line) ?? [];
    if (!name) throw new Error(messages().badPair(line));
    return [name.trim(), value.trim()];
  });
  return Object.fromEntries(pairs);
}
