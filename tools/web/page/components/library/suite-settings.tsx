import type { VNode } from 'preact';
import { PROFILES, type SuiteSettings } from '../../../../../runtime/index.ts';
import type { ShelvedSuite } from '../../../library-protocol.ts';
import { charsetNames } from '../../charsets.ts';
import { catalogue } from '../../language.ts';
import { OWN_DEVICE, readSettingsForm } from '../../model/settings-form.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';

const words = catalogue(
  {
    title: 'Game settings',
    runsOn: (name: string, size: string) => `Next launch: ${name} (${size}).`,
    atInstall: (reason: string) => `With automatic settings: ${reason}.`,
    ...{ device: 'Runs on', screen: 'Screen size', heapKB: 'Heap, in KB', locale: 'Locale', charset: 'Character set' },
    ...{ liftLimits: 'Lift the handset’s limits', lenientDrawing: 'Forgive drawing mistakes' },
    attributes: 'Attributes, one a line, as Name: value',
    ...{ auto: 'Automatic', true: 'Yes', false: 'No', apply: 'Apply', reset: 'Make all automatic' },
    ...{ applied: 'The settings apply from the next launch', refused: 'Could not change the settings' },
  },
  {
    'zh-CN': {
      title: '游戏设置',
      runsOn: (name, size) => `下次启动：${name}，${size}。`,
      atInstall: (reason) => `自动设置下：${reason}.`,
      ...{ device: '机型', screen: '屏幕尺寸', heapKB: '堆内存（KB）', locale: '区域语言', charset: '字符集' },
      ...{ liftLimits: '解除机型限制', lenientDrawing: '容忍绘图错误' },
      attributes: '属性，每行一个，写成“名称: 值”',
      ...{ auto: '自动', true: '是', false: '否', apply: '应用', reset: '全部恢复自动' },
      ...{ applied: '设置将在下次启动时生效', refused: '无法更改设置' },
    },
  },
);

export function SuiteSettingsForm({ suite: { id, settings, choice, handset } }: { suite: ShelvedSuite }): VNode {
  const app = useApp();
  const { device, screen, attributes = {} } = settings;
  const own = typeof device === 'object' ? device : (app.settings.ownProfile.value ?? undefined);
  const say = words();

  const apply = (read: () => SuiteSettings) =>
    app.notices.attempt(say.refused, async () => {
      const wanted = read();
      await app.session.ask(({ library }) => library.setSettings(id, wanted));
      app.notices.show({ tone: 'good', topic: say.refused, title: say.applied });
    });
  const onSubmit = (event: Event) => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    void apply(() => readSettingsForm(form, own));
  };
  const field = (name: keyof SuiteSettings, value: unknown = settings[name]) => (
    <label>
      {say[name]}
      <input type="text" name={name} defaultValue={String(value ?? '')} placeholder={say.auto} autocomplete="off" />
    </label>
  );
  const menu = (name: keyof SuiteSettings, options: Record<string, string>, value: unknown = settings[name]) => (
    <label>
      {say[name]}
      <select name={name}>
        {Object.entries({ '': say.auto, ...options }).map(([option, text]) => (
          <option key={option} value={option} ref={option === String(value ?? '') ? selectAtFirst : undefined}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  const devices = Object.fromEntries(PROFILES.map((profile) => [profile.id, profile.name]));
  const charsets = {
    ...(settings.charset && { [settings.charset]: settings.charset }),
    'UTF-8': 'UTF-8',
    ...charsetNames(),
  };
  const yesOrNo = { true: say.true, false: say.false };

  return (
    <form class="part" onSubmit={onSubmit}>
      <div>
        <h4>{say.title}</h4>
        <p class="hint">
          {say.runsOn(handset.name, `${handset.width}×${handset.height}`)}{' '}
          {choice.reason && say.atInstall(choice.reason)}
        </p>
      </div>
      <div class="fields">
        {menu(
          'device',
          { ...devices, ...(own && { [OWN_DEVICE]: own.name }) },
          typeof device === 'object' ? OWN_DEVICE : device,
        )}
        {field('screen', screen && `${screen.width}x${screen.height}`)}
        {field('heapKB')}
        {field('locale')}
        {menu('charset', charsets)}
        {menu('liftLimits', yesOrNo)}
        {menu('lenientDrawing', yesOrNo)}
        <label class="long">
          {say.attributes}
          <textarea
            name="attributes"
            rows={1}
            defaultValue={Object.entries(attributes)
              .map((pair) => pair.join(': '))
              .join('\n')}
          />
        </label>
      </div>
      <div class="choices">
        <Button disabled={Object.keys(settings).length === 0} onClick={() => apply(() => ({}))}>
          {say.reset}
        </Button>
        <Button type="submit" look="primary">
          {say.apply}
        </Button>
      </div>
    </form>
  );
}

/** With `selected`, each redraw would undo a choice that the user has not applied yet. */
function selectAtFirst(option: HTMLOptionElement | null): void {
  if (option) option.defaultSelected = true;
}
