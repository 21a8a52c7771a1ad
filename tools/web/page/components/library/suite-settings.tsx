import type { VNode } from 'preact';
import { explainChoice, PROFILES, type Profile, type SuiteSettings } from '../../../../../runtime/index.ts';
import { SETTING_NAMES, SETTINGS, type SettingName } from '../../../../../runtime/settings/table.ts';
import type { LibrarySuite } from '../../../library-protocol.ts';
import { charsetNames } from '../../charsets.ts';
import { defineMessages, language } from '../../language.ts';
import { throwIfRefused } from '../../model/diagnostics.ts';
import { fieldText, OWN_DEVICE, readSettingsForm } from '../../model/settings-form.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';

const messages = defineMessages(
  {
    title: 'Game settings',
    runsOn: (name: string, size: string) => `Next launch: ${name} (${size}).`,
    automatic: (reason: string) => `With automatic settings: ${reason}.`,
    pairs: 'Name: value, one on each line',
    auto: 'Automatic',
    yes: 'Yes',
    no: 'No',
    apply: 'Apply',
    chooseAgain: 'Detect the handset again',
    reset: 'Make all automatic',
    applied: 'The settings apply from the next launch',
    refused: 'Could not change the settings',
  },
  {
    'zh-CN': {
      title: '游戏设置',
      runsOn: (name, size) => `下次启动：${name}，${size}。`,
      automatic: (reason) => `自动设置下：${reason}。`,
      pairs: '名称: 值（每行一个）',
      auto: '自动',
      yes: '是',
      no: '否',
      apply: '应用',
      chooseAgain: '重新检测机型',
      reset: '全部恢复自动',
      applied: '设置将在下次启动时生效',
      refused: '无法更改设置',
    },
  },
);

const isMultiline = (name: SettingName): boolean => SETTINGS[name].kind === 'pairs';
const FIELDS = [...SETTING_NAMES.filter((name) => !isMultiline(name)), ...SETTING_NAMES.filter(isMultiline)];

export function SuiteSettingsForm({ suite: { id, settings, choice, handset } }: { suite: LibrarySuite }): VNode {
  const app = useApp();
  const { device } = settings;
  const own = typeof device === 'object' ? device : (app.settings.ownProfile.value ?? undefined);
  const t = messages();

  const apply = (read: () => SuiteSettings) =>
    app.notices.attempt(t.refused, async () => {
      const wanted = read();
      await app.session.ask(({ library }) => library.setSettings(id, wanted)).then(throwIfRefused);
      app.notices.show({ tone: 'good', topic: t.refused, title: t.applied });
    });
  const chooseAgain = () =>
    app.notices.attempt(t.refused, async () => {
      await app.session.ask(({ library }) => library.chooseAgain(id));
      app.notices.show({ tone: 'good', topic: t.refused, title: t.applied });
    });
  const onSubmit = (event: Event) => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    void apply(() => readSettingsForm(form, own));
  };

  return (
    <form class="part" onSubmit={onSubmit}>
      <div>
        <h4>{t.title}</h4>
        <p class="hint">
          {t.runsOn(handset.name, `${handset.width}×${handset.height}`)}{' '}
          {t.automatic(explainChoice(choice, language.value))}
        </p>
      </div>
      <div class="fields">
        {FIELDS.map((name) => (
          <Field key={name} name={name} value={settings[name]} own={own} />
        ))}
      </div>
      <div class="choices">
        <Button onClick={chooseAgain}>{t.chooseAgain}</Button>
        <Button disabled={Object.keys(settings).length === 0} onClick={() => apply(() => ({}))}>
          {t.reset}
        </Button>
        <Button type="submit" variant="primary">
          {t.apply}
        </Button>
      </div>
    </form>
  );
}

function Field({ name, value, own }: { name: SettingName; value: unknown; own?: Profile }): VNode {
  const { label, help } = SETTINGS[name][language.value];
  const text = fieldText(SETTINGS[name], value);
  const choices = choicesFor(name, text, own);
  const t = messages();
  if (isMultiline(name)) {
    return (
      <label class="long">
        {label}
        <textarea name={name} title={help} rows={1} defaultValue={text} placeholder={t.pairs} />
      </label>
    );
  }
  if (!choices) {
    return (
      <label>
        {label}
        <input type="text" name={name} title={help} defaultValue={text} placeholder={t.auto} autocomplete="off" />
      </label>
    );
  }
  return (
    <label>
      {label}
      <select name={name} title={help}>
        {Object.entries({ '': t.auto, ...choices }).map(([choice, title]) => (
          <option key={choice} value={choice} ref={choice === text ? selectAtFirst : undefined}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The titles of a menu's choices, by their values, or `null` for a setting that is typed. */
function choicesFor(name: SettingName, current: string, own?: Profile): Record<string, string> | null {
  switch (SETTINGS[name].kind) {
    case 'switch':
      return { true: messages().yes, false: messages().no };
    case 'device':
      return {
        ...Object.fromEntries(PROFILES.map((profile) => [profile.id, profile.name])),
        ...(own && { [OWN_DEVICE]: own.name }),
      };
    case 'charset':
      return { ...(current && { [current]: current }), 'UTF-8': 'UTF-8', ...charsetNames() };
    default:
      return null;
  }
}

/** With `selected`, each redraw would undo a choice that the user has not applied yet. */
function selectAtFirst(option: HTMLOptionElement | null): void {
  if (option) option.defaultSelected = true;
}
