import type { Key } from '../../../../runtime/index.ts';
import { defineMessages } from '../language.ts';

const COMMANDS = ['pencil', 'rewind', 'quickSave', 'quickLoad'] as const;

/** An action that the page handles itself. */
export type Command = (typeof COMMANDS)[number];

/** What a key, a button or a finger can do. MIDlets receive only a `Key`. */
export type Action = Key | 'green' | 'red' | Command;

export const isCommand = (action: Action): action is Command => COMMANDS.some((command) => command === action);

export const isKey = (action: Action): action is Key => action !== 'green' && action !== 'red' && !isCommand(action);

const names = defineMessages(
  {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    fire: 'Select',
    star: 'Star',
    pound: 'Hash',
    soft1: 'Left soft key',
    soft2: 'Right soft key',
    clear: 'Clear key',
    green: 'Green key',
    red: 'Red key',
    pencil: 'Type text',
    rewind: 'Rewind',
    quickSave: 'Quick save',
    quickLoad: 'Quick load',
  },
  {
    'zh-CN': {
      up: '上',
      down: '下',
      left: '左',
      right: '右',
      fire: '确认',
      star: '星号键',
      pound: '井号键',
      soft1: '左软键',
      soft2: '右软键',
      clear: '清除键',
      green: '接听键',
      red: '挂机键',
      pencil: '输入文字',
      rewind: '倒带',
      quickSave: '即时存档',
      quickLoad: '即时读档',
    },
  },
);

export function nameOf(action: Action): string {
  const named: Partial<Record<Action, string>> = names();
  return named[action] ?? action;
}
