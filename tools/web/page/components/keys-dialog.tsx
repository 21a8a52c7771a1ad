import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Action, nameOf } from '../input/actions.ts';
import { ACTIONS, codesOf, type Device, keyLabelOf } from '../input/bindings.ts';
import { pushedOnGamepads } from '../input/gamepad.ts';
import { isShortcut } from '../input/keyboard.ts';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

const DEVICES = ['keyboard', 'gamepad'] as const;

const messages = defineMessages(
  {
    title: 'Keyboard and gamepad',
    hint: 'Choose + and press a key or button to add it. Choose one that is listed to take it away.',
    action: 'Phone',
    keyboard: 'Keyboard',
    gamepad: 'Gamepad',
    add: (device: string, action: string) => `${device}: add to ${action}`,
    remove: (legend: string, action: string) => `Take ${legend} from ${action}`,
    waiting: 'Press one, or Esc',
    reset: 'Restore the defaults',
    shortcut: 'Ctrl, Alt and Command belong to the browser’s shortcuts. Press another key.',
    taken: (legend: string, action: string) => `${legend} no longer presses ${action}.`,
    unbound: (action: string, device: string) => `${device}: nothing presses ${action} now.`,
  },
  {
    'zh-CN': {
      title: '键盘和手柄',
      hint: '点 + 再按下按键即可添加；点已列出的按键即可移除。',
      action: '手机',
      keyboard: '键盘',
      gamepad: '手柄',
      add: (device, action) => `${device}：为“${action}”添加按键`,
      remove: (legend, action) => `从“${action}”移除 ${legend}`,
      waiting: '请按键，Esc 取消',
      reset: '恢复默认',
      shortcut: 'Ctrl、Alt 和 Command 留给浏览器的快捷键，请按其他键。',
      taken: (legend, action) => `${legend} 不再对应“${action}”。`,
      unbound: (action, device) => `${device}：“${action}”现在没有按键。`,
    },
  },
);

export function KeysDialog(): VNode {
  const { dialog, settings } = useApp();
  const waiting = useSignal<{ device: Device; action: Action } | null>(null);
  const t = messages();
  const outcome = useSignal('');
  const bind = (device: Device, code: string, action: Action | null) => {
    const loser = settings.bindings.peek()[device].get(code);
    settings.change({ [device]: { ...settings.stored.peek()[device], [code]: action } });
    outcome.value = '';
    if (!loser || loser === action) return;
    outcome.value = t.taken(keyLabelOf(code), nameOf(loser));
    if (codesOf(loser, settings.bindings.peek()[device]).length === 0)
      outcome.value += ` ${t.unbound(nameOf(loser), t[device])}`;
  };
  const reset = () => {
    settings.change({ keyboard: {}, gamepad: {} });
    outcome.value = '';
  };

  useLayoutEffect(() => {
    if (!waiting.value) return;
    const { device, action } = waiting.value;
    const onPress = (code: string | null) => {
      if (code) bind(device, code, action);
      waiting.value = null;
    };
    return awaitPress(device, onPress, () => (outcome.value = t.shortcut));
  }, [waiting.value]);

  const cell = (device: Device, action: Action) => {
    const isWaiting = waiting.value?.device === device && waiting.value.action === action;
    return (
      <td key={device}>
        {codesOf(action, settings.bindings.value[device]).map((code) => (
          <button
            key={code}
            type="button"
            class="cap"
            aria-label={t.remove(keyLabelOf(code), nameOf(action))}
            onClick={() => bind(device, code, null)}
          >
            {keyLabelOf(code)}
          </button>
        ))}
        <button
          key="add"
          type="button"
          class="cap add"
          aria-pressed={isWaiting}
          aria-label={isWaiting ? undefined : t.add(t[device], nameOf(action))}
          onClick={() => (waiting.value = isWaiting ? null : { device, action })}
        >
          {isWaiting ? t.waiting : '+'}
        </button>
      </td>
    );
  };

  return (
    <Dialog title={t.title} class="roomy" onClose={() => (dialog.value = null)}>
      {/* Otherwise the first button would have the focus, and Space would take a key from Up. */}
      <p class="hint" tabIndex={-1} autofocus>
        {t.hint}
      </p>
      <table class="bindings">
        <thead>
          <tr>
            {(['action', ...DEVICES] as const).map((column) => (
              <th key={column} scope="col">
                {t[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map((action) => (
            <tr key={action}>
              <th scope="row">{nameOf(action)}</th>
              {DEVICES.map((device) => cell(device, action))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="binding-outcome" role="status">
        {outcome.value}
      </p>
      <div class="choices">
        <Button onClick={reset}>{t.reset}</Button>
      </div>
    </Dialog>
  );
}

/** Reports the next key or button, or `null` for Escape and Tab, which cannot be bound. Returns a function that cancels. */
function awaitPress(device: Device, report: (code: string | null) => void, onShortcut: () => void): () => void {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Tab') event.preventDefault();
    if (event.key === 'Escape' || event.key === 'Tab') report(null);
    else if (device !== 'keyboard' || event.repeat) return;
    else if (isShortcut(event)) onShortcut();
    else report(event.code);
  };
  // What is already pushed is not the user's answer.
  let before = pushedOnGamepads();
  const timer = setInterval(() => {
    const pushed = pushedOnGamepads();
    const code = pushed.find((each) => !before.includes(each));
    before = pushed;
    if (code && device === 'gamepad') report(code);
  }, 30);
  addEventListener('keydown', onKeyDown, { capture: true });
  return () => {
    clearInterval(timer);
    removeEventListener('keydown', onKeyDown, { capture: true });
  };
}
