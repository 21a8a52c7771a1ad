import type { Profile, SuiteSettings } from '../../../../runtime/index.ts';
import { catalogue } from '../language.ts';

/** The value of the `device` field that stands for a whole profile of the user's own. No id looks like it. */
export const OWN_DEVICE = '*';

const words = catalogue(
  { badScreen: 'Give the screen’s size as 176x208', badAttribute: (line: string) => `Write “${line}” as Name: value` },
  { 'zh-CN': { badScreen: '屏幕尺寸请写成 176x208', badAttribute: (line) => `请把“${line}”写成“名称: 值”` } },
);

/** Reads the form for a suite's settings. An empty field is left to the handset, which also checks the values. */
export function readSettingsForm(form: FormData, ownProfile: Profile | undefined): SuiteSettings {
  const text = (name: string) => String(form.get(name) ?? '').trim() || undefined;
  const parsed = <Value>(name: string, parse: (text: string) => Value) => {
    const value = text(name);
    return value === undefined ? undefined : parse(value);
  };
  return {
    device: text('device') === OWN_DEVICE ? ownProfile : text('device'),
    screen: parsed('screen', parseSize),
    heapKB: parsed('heapKB', Number),
    liftLimits: parsed('liftLimits', (value) => value === 'true'),
    lenientDrawing: parsed('lenientDrawing', (value) => value === 'true'),
    locale: text('locale'),
    charset: text('charset'),
    attributes: parsed('attributes', parseAttributes),
  };
}

function parseSize(text: string): Profile['screen'] {
  const [, width, height] = /^(\d+)\s*[x×*]\s*(\d+)$/i.exec(text) ?? [];
  if (!width) throw new Error(words().badScreen);
  return { width: Number(width), height: Number(height) };
}

function parseAttributes(text: string): Record<string, string> {
  const pairs = (text.match(/\S.*/g) ?? []).map((line) => {
    const [, name, value] = /^([^:：]+)[:：](.*)$/.exec(line) ?? [];
    if (!name) throw new Error(words().badAttribute(line));
    return [name.trim(), value.trim()];
  });
  return Object.fromEntries(pairs);
}
