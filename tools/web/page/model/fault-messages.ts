import type { Fault } from '../../../../runtime/index.ts';
import { describeFailure } from '../inspector/event-log.ts';
import { formatBytes } from '../inspector/format.ts';
import { defineMessages } from '../language.ts';

/** The most frames of a stack that a notice shows. The inspector's log has them all. */
const MAX_FRAMES = 3;

const messages = defineMessages(
  {
    crashed: (name: string) => `${name} has crashed`,
    stalled: (name: string) => `${name} has stopped drawing`,
    quit: (name: string) => `${name} quit as it started`,
    outOfMemory: (handset: string, heap: string) =>
      `It ran out of the ${heap} of memory that it has on the ${handset}.`,
    requested: (size: string) => ` It had asked for ${size} more.`,
    missingApi: (api: string, handset: string) => `It needs ${api}, which is missing from the ${handset}.`,
    memberOf: (member: string, api: string) => `${member} (${api})`,
    absentAttributes: (names: string[]) =>
      `It asked for ${names.join(', ')}, which it does not have. Such attributes come in a JAD file. Install the game with its JAD, or add them in its settings.`,
    exception: 'It ran into an error.',
  },
  {
    'zh-CN': {
      crashed: (name) => `${name} 崩溃了`,
      stalled: (name) => `${name} 的画面已停止`,
      quit: (name) => `${name} 刚启动就退出了`,
      outOfMemory: (handset, heap) => `它用尽了 ${handset} 上的 ${heap} 内存。`,
      requested: (size) => `当时它还申请了 ${size}。`,
      missingApi: (api, handset) => `它需要 ${api}，但 ${handset} 上没有。`,
      memberOf: (member, api) => `${member}（${api}）`,
      absentAttributes: (names) =>
        `它读取了属性 ${names.join('、')}，但没有找到。这类属性来自 JAD 文件。请连同 JAD 一起安装，或在游戏的设置中添加。`,
      exception: '它遇到了错误。',
    },
  },
);

export function titleOf({ symptom, midlet }: Fault): string {
  return messages()[symptom](midlet.name);
}

export function explain({ cause, handset }: Fault): string {
  const t = messages();
  switch (cause.kind) {
    case 'outOfMemory': {
      const request = cause.requestedBytes ? t.requested(formatBytes(cause.requestedBytes)) : '';
      return t.outOfMemory(handset, formatBytes(cause.heapKB * 1024)) + request;
    }
    case 'missingApi': {
      const member = cause.member.replace(/[(:].*/, '').replaceAll('/', '.');
      return t.missingApi(cause.api ? t.memberOf(cause.feature ?? member, cause.api) : member, handset);
    }
    case 'absentAttributes':
      return t.absentAttributes(cause.names);
    case 'exception':
      return t.exception;
  }
}

/** The exception and where it was thrown, unless the explanation already says all that a player needs. */
export function excerptOf({ cause, failure }: Fault): string[] {
  if (!failure || cause.kind === 'outOfMemory' || cause.kind === 'missingApi') return [];
  return [describeFailure(failure), ...failure.stack.slice(0, MAX_FRAMES).map((frame) => `at ${frame}`)];
}
