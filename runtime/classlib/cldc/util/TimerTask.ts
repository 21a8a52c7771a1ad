import { javaClass } from '../../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../../jvm/objects.ts';

/** Times are dates, in milliseconds since 1970. */
export interface TimerTask extends JavaObject {
  status: 'new' | 'scheduled' | 'done' | 'cancelled';
  dueAt: number;
  lastDueAt: number;
  /** Zero for a task that runs once. */
  period: number;
  isFixedRate: boolean;
}

declare module '../../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    TimerTask: TimerTask;
  }
}

export const timerTaskClass = javaClass<TimerTask>('java/util/TimerTask', {
  modifier: 'abstract',
  implements: ['Runnable'],
})
  .state({ status: 'new', dueAt: 0, lastDueAt: 0, period: 0, isFixedRate: false })
  .abstract('void run()')
  .methods({
    'new()': () => {},
    'boolean cancel()': (self) => {
      const wasToRun = self.status === 'scheduled';
      self.status = 'cancelled';
      return wasToRun;
    },
    'long scheduledExecutionTime()': (self) => BigInt(self.lastDueAt),
  });
