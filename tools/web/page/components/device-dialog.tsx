import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { PROFILES, type Profile, ProfileError } from '../../../../runtime/index.ts';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { Dialog } from './dialog.tsx';
import { FileButton } from './file-button.tsx';

/** A profile is a page of JSON. Anything much larger is some other file. */
const MAX_PROFILE_BYTES = 1024 * 1024;

const messages = defineMessages(
  {
    title: 'Choose a handset',
    hint: 'Games and saves move with you. A game that has a handset of its own, in its details, keeps it.',
    ends: (name: string) => `Changing the handset ends ${name}.`,
    load: 'Load your own profile…',
    tooLarge: 'It is too large to be a profile.',
    touch: ', touch',
    monochrome: ', monochrome',
  },
  {
    'zh-CN': {
      title: '选择机型',
      hint: '游戏和存档会一起带过去。在详情中指定了机型的游戏不受影响。',
      ends: (name) => `更换机型会结束 ${name}。`,
      load: '载入自定义机型…',
      tooLarge: '文件太大，不是机型配置。',
      touch: '，触屏',
      monochrome: '，黑白屏',
    },
  },
);

export function DeviceDialog(): VNode {
  const { dialog, session, settings } = useApp();
  const problem = useSignal<string | null>(null);
  const own = settings.ownProfile.value;
  const profiles = own ? [...PROFILES, own] : PROFILES;
  const { running } = session.status.value;

  const onClose = (choice: string) => {
    if (choice) settings.choose(profiles[Number(choice)]);
    dialog.value = null;
  };

  const load = async ([file]: File[]) => {
    try {
      if (file.size > MAX_PROFILE_BYTES) throw new ProfileError(messages().tooLarge);
      settings.chooseOwn(await file.text());
      dialog.value = null;
    } catch (error) {
      problem.value = `${file.name}: ${(error as Error).message}`;
    }
  };

  return (
    <Dialog title={messages().title} class="roomy" onClose={onClose}>
      <p class="hint">
        {messages().hint}
        {running && <strong> {messages().ends(running.name)}</strong>}
      </p>
      <div class="device-list">
        {profiles.map((profile, index) => (
          <DeviceButton key={index} value={index} profile={profile} isCurrent={profile === settings.profile.value} />
        ))}
      </div>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      <div class="choices">
        <FileButton class="button" accept=".json" onFiles={load}>
          {messages().load}
        </FileButton>
      </div>
    </Dialog>
  );
}

function DeviceButton({ value, profile, isCurrent }: { value: number; profile: Profile; isCurrent: boolean }): VNode {
  const { id, name, screen, heapKB, midp, keypad, colorBits, lcd } = profile;
  const heap = heapKB >= 1024 ? `${Number((heapKB / 1024).toFixed(1))} MB` : `${heapKB} KB`;
  return (
    <button type="submit" class="device-choice" value={value} aria-current={isCurrent} autofocus={isCurrent}>
      <span
        class="miniature"
        data-device={id}
        style={{ '--aspect': screen.width / screen.height, '--lcd': lcd?.light }}
      />
      <span>
        <strong>{name}</strong>
        <small>
          {screen.width}×{screen.height}
          {colorBits === 1 && messages().monochrome}
          {keypad.touch && messages().touch}
        </small>
        <small>
          MIDP {midp}, {heap}
        </small>
      </span>
    </button>
  );
}
