import { cancelRuns, type TaskSchedule, UNSCHEDULED } from '../../../api/java/util/task-schedule.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../../jvm/objects.ts';

export interface TimerTask extends JavaObject, TaskSchedule {}

declare module '../../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    TimerTask: TimerTask;
  }
}

export const timerTaskClass = javaClass<TimerTask>('java/util/TimerTask', {
  modifier: 'abstract',
  implements: ['Runnable'],
})
  .state(UNSCHEDULED)
  .abstract('void run()')
  .methods({
    'protected new()': () => {},
    'boolean cancel()': cancelRuns,
    'long scheduledExecutionTime()': (self) => BigInt(self.lastDueAt),
  });
