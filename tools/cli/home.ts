import envPaths from 'env-paths';
import { Handset, type HandsetOptions } from '../../runtime/index.ts';
import { bundledSuites } from './bundled.ts';
import { DiskStorage } from './disk-storage.ts';
import { assets } from './package-files.ts';
import { warn } from './terminal.ts';
import { watchdog } from './watchdog.ts';

const WAIT_MS = 30_000;

export interface HomeOptions {
  home?: string;
}

/** Switches on the handset that lives in a home, which no other process can use until the task is done. */
export async function withHome<Result>(
  { home = envPaths('jamjar', { suffix: '' }).data }: HomeOptions,
  task: (handset: Handset, storage: DiskStorage) => Promise<Result> | Result,
  { withBundled = true, ...options }: HandsetOptions & { withBundled?: boolean } = {},
): Promise<Result> {
  const onWait = (): void => warn(`Waiting for another jamjar that is using ${home}`);
  const storage = await DiskStorage.open(home, { waitMs: WAIT_MS, onWait, onWarning: warn });
  try {
    const handset = await Handset.open({ assets, watchdog, realTime: Date.now, ...options, storage });
    if (withBundled && !storage.isReadOnly) warn(...(await handset.installBundled(bundledSuites())));
    return await task(handset, storage);
  } finally {
    await storage.close();
  }
}
