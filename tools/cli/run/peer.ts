import { Handset } from '../../../runtime/index.ts';
import type { InputScript } from '../input-script.ts';
import { installSuite } from '../installing.ts';
import { assets } from '../package-files.ts';
import { chooseProfile, overridesOf } from '../profile.ts';
import { groupPaths, readSuite } from '../suite-files.ts';
import { watchdog } from '../watchdog.ts';
import type { RunOptions } from './options.ts';
import { launch } from './target.ts';

/** The second handset, with its suite launched. */
export interface Peer {
  handset: Handset;
  script: InputScript;
  screenshot?: string;
}

/** Its seed differs, so that two copies of a game do not draw the same random numbers. */
export async function openPeer(path: string, script: InputScript, options: RunOptions): Promise<Peer> {
  const { peerDevice: device, peerMidlet: midlet, peerScreenshot: screenshot, seed, timeZone } = options;
  const handset = await Handset.open({
    assets,
    watchdog,
    phoneId: 2,
    profile: chooseProfile({ device }),
    seed: seed + 1,
    utcOffsetMinutes: timeZone,
    overrides: overridesOf({ device }),
  });
  const { suite } = await installSuite(handset, readSuite(groupPaths([path])[0]), {});
  await launch(handset, suite, { midlet });
  return { handset, script, screenshot };
}
