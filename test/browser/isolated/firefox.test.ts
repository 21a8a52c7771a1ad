import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { launch } from '../support/drivers.ts';

if (!networkInterfaces().lan) throw new Error('Start these tests with test/browser/isolated/run');

/** Longer than Firefox waits for an address to try. */
const REPLY_DELAY_MS = 7000;

test('Firefox links to Firefox when the reply takes a while to arrive', async () => {
  const { outputFiles } = await build({
    entryPoints: [join(__dirname, '../../../tools/web/page/two-players/peer-channel.ts')],
    bundle: true,
    write: false,
    globalName: 'window.link',
  });
  const tab = await launch('Firefox', 'en-US');
  try {
    await tab.evaluate(outputFiles[0].text);
    const outcome = tab.evaluate((delay) => {
      const { promise, resolve } = Promise.withResolvers();
      const listeners = { onOpen: () => resolve('open'), onMessage() {}, onLost: () => resolve('lost') };
      const [inviter, guest] = [0, 1].map(() => new window.link.PeerChannel(null, listeners));
      return inviter
        .describe()
        .then((invitation) => guest.describe(invitation))
        .then((reply) => setTimeout(() => inviter.accept(reply), delay))
        .then(() => promise);
    }, REPLY_DELAY_MS);
    expect(await outcome).toBe('open');
  } finally {
    await tab.close();
  }
});
