import { Handset, type HandsetOptions, type InstalledSuite, type Storage } from '../../../runtime/index.ts';
import { parseInputScript } from '../input-script.ts';
import { assets } from '../package-files.ts';
import { chooseProfile, overridesOf } from '../profile.ts';
import { checkCall, type RunOptions } from '../run/options.ts';
import { openPeer } from '../run/peer.ts';
import { runOn } from '../run/session.ts';
import { filesOf, findSuite } from '../run/target.ts';
import { ScratchStorage } from '../scratch-storage.ts';
import { watchdog } from '../watchdog.ts';

export async function run(target: string | undefined, options: RunOptions): Promise<void> {
  const script = parseInputScript(options.input);
  const peerScript = parseInputScript(options.peerInput, '--peer-input');
  checkCall(target, script, peerScript, options);
  if (options.replay) return (await import('../run/replay.ts')).replay(options.replay, target, script, options);
  const network = options.allowNetwork ? (await import('../network.ts')).openNetwork : undefined;
  const hardware: HandsetOptions = {
    assets,
    watchdog,
    network,
    profile: chooseProfile(options),
    seed: options.seed,
    utcOffsetMinutes: options.timeZone,
    overrides: overridesOf(options),
  };
  const files = filesOf(target);
  const suiteIn = async (handset: Handset): Promise<InstalledSuite | null> =>
    target === undefined ? null : findSuite(handset, files ?? target, options);
  const peer = options.peer === undefined ? null : await openPeer(options.peer, peerScript, options);

  if (files && options.home === undefined) {
    const handset = await Handset.open(hardware);
    return runOn(handset, { suite: await suiteIn(handset), script, peer, savesPersist: false }, options);
  }
  const { withHome } = await import('../home.ts');
  const task = async (home: Handset, storage: Storage): Promise<void> => {
    const suite = await suiteIn(home);
    if (!suite || !options.monkey) return runOn(home, { suite, script, peer, savesPersist: true }, options);
    // Only the home's own handset knows where to get a bundled suite's JAR.
    await home.readJar(suite.id).catch(() => {});
    const copy = await Handset.open({ ...hardware, storage: new ScratchStorage(storage) });
    return runOn(copy, { suite, script, peer, savesPersist: false }, options);
  };
  // Running a file needs no other suite, so the bundled ones can wait for the home's next command.
  await withHome(options, task, { ...hardware, withBundled: !files });
}
