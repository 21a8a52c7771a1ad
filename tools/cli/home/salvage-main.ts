/** The process that `isolated` starts. It does one job. */
import { codeOf, reasonOf } from './database.ts';
import type { Reply, Request } from './isolated.ts';
import { examine, salvage } from './salvage.ts';

// Once the parent process has ended, another command may lock the home, so this one must stop.
process.on('disconnect', () => process.kill(process.pid));

process.once('message', async ({ job, args }: Request) => {
  const reply: Reply = await Reflect.apply({ examine, salvage }[job], null, args).then(
    (result: unknown) => ({ result }),
    (error: unknown) => (codeOf(error) === 'LEVEL_CORRUPTION' ? { result: null } : { error: reasonOf(error) }),
  );
  process.send?.(reply, () => process.exit());
});
