import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { violations } from '../support/audit.ts';
import { useSite } from '../support/browser.ts';
import { launchEcho, suiteFile } from '../support/echo.ts';

if (!networkInterfaces().lan) throw new Error('Start these tests with test/browser/isolated/run');

/** Chromium hides its address behind a multicast DNS name, which the other browser must look up. */
const FLAGS = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 192.0.2.1, EXCLUDE *.local'];
const [visitAsHost, visitAsGuest] = [useSite(FLAGS), useSite(FLAGS)];

const throughChat = (text) => `Join me!\n${text.toUpperCase().replace(/.{1,70}/g, '> $&\n')}`;

async function invite(phone) {
  await phone.button('With a friend').click();
  await phone.button('Create an invitation').click();
  return phone.page.getByLabel('Send this invitation').inputValue();
}

async function replyTo(phone, invitation) {
  await phone.button('With a friend').click();
  await phone.page.getByLabel('paste your friend’s invitation').fill(throughChat(invitation));
  await phone.button('Create a reply').click();
  return phone.page.getByLabel('Send this reply').inputValue();
}

async function accept(phone, reply) {
  await phone.page.getByLabel('Paste your friend’s reply').fill(throughChat(reply));
  await phone.button('Connect').click();
}

async function link(host, guest) {
  await accept(host, await replyTo(guest, await invite(host)));
  for (const phone of [host, guest]) {
    await phone.see(/Your phone is .*\+1\d+\), and your friend’s is .*\+1\d+/);
    await phone.page.keyboard.press('Escape');
  }
}

test('two browsers play over a link, which goes on in a dialog and a hidden tab, until one cuts it', async () => {
  const [host, guest] = await Promise.all([visitAsHost(), visitAsGuest()]);
  for (const phone of [host, guest]) await phone.drop(suiteFile('bluetooth'));
  await launchEcho(host, 'Echo host');
  await link(host, guest);
  await launchEcho(guest, 'Echo guest');
  expect(await host.button('Hold to rewind').isDisabled()).toBe(true);
  expect(await host.button('2×').count()).toBe(0);
  const echoes = async (more) => {
    const { length } = await guest.outputUpTo('echo 1');
    await guest.outputUpTo(`echo ${length + more}`);
  };
  await echoes(2);

  await host.button('Linked with a friend').click();
  await echoes(3);
  await host.page.keyboard.press('Escape');
  // An automated browser never hides a tab, so this does what hiding would.
  await host.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    window.requestAnimationFrame = () => 1;
  });
  await echoes(3);

  await host.page.close();
  await guest.see('The link with your friend has ended');
  await guest.see('The game sees a Bluetooth disconnection');
  await guest.outputUpTo('IOException');
});

test('friends who both invite are told what to do, and the open dialog does not hide a lost link', async () => {
  const [host, guest] = await Promise.all([visitAsHost(), visitAsGuest()]);
  const [invitation] = await Promise.all([invite(host), invite(guest)]);
  await accept(guest, invitation);
  await guest.see('That is an invitation too');
  await guest.button('Cancel').click();
  await guest.page.keyboard.press('Escape');
  await accept(host, await replyTo(guest, invitation));
  await guest.button('End the link').waitFor();
  await host.button('End the link').click();
  await guest.see('The link with your friend has ended');
  await guest.page.getByRole('dialog').waitFor({ state: 'hidden' });
});

test('malformed or flooding data ends the link, and the game goes on', async () => {
  const [host, guest] = await Promise.all([visitAsHost(), visitAsGuest()]);
  await host.play();
  await guest.page.evaluate(() => {
    const { createDataChannel } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.createDataChannel = function (...options) {
      window.channel = createDataChannel.apply(this, options);
      return window.channel;
    };
  });
  await link(host, guest);
  await guest.page.evaluate(() => window.channel.send(new Uint8Array(9)));
  await host.see('something that is not Jamjar’s data');

  await link(host, guest);
  await guest.page.evaluate(() => {
    for (let count = 0; count < 2000; count++) window.channel.send('{"kind":"sms","port":9,"payload":"x"}');
  });
  await host.see('more than the phone could take');
  await host.key('fire').click();
  await host.untilBest(1);
});

test('wrong text gets its cause, and only a STUN server that the user names is asked', async () => {
  const phone = await visitAsHost();
  const stun = createSocket('udp4').bind(0, '192.0.2.1');
  await once(stun, 'listening');
  try {
    await phone.page.evaluate(() => {
      window.servers = [];
      window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(options) {
          super(options);
          window.servers.push(options.iceServers);
        }
      };
    });
    await phone.button('With a friend').click();
    await phone.button('Create a reply').click();
    await phone.see('That is not an invitation or a reply');
    expect(await violations(phone.page, 'dialog')).toEqual([]);
    expect(await phone.page.evaluate(() => window.servers)).toEqual([]);
    await phone.page.keyboard.press('Escape');

    const invitation = await invite(phone);
    await phone.see('The addresses in it: a random name');
    await accept(phone, invitation);
    await phone.see('That is your own invitation');
    expect(await phone.page.evaluate(() => window.servers)).toEqual([[]]);

    await phone.button('Cancel').click();
    await phone.page.getByLabel('paste your friend’s invitation').fill(invitation);
    await phone.button('Create a reply').click();
    await phone.see('That is your own invitation');
    await phone.page.getByLabel('STUN server').fill(`192.0.2.1:${stun.address().port}`);
    const [[request]] = await Promise.all([once(stun, 'message'), phone.button('Create an invitation').click()]);
    // A binding request, with STUN's magic cookie.
    expect([request.readUInt16BE(0), request.readUInt32BE(4)]).toEqual([1, 0x2112a442]);
  } finally {
    stun.close();
  }
});
