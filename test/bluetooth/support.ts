import { HandsetGroup } from '../../runtime/index.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';

export const FIXTURE = fixtureNamed('suites/bluetooth');
export const MIDLET = { host: 2, guest: 3, echoHost: 4, echoGuest: 5, obexServer: 6, obexClient: 7 };

/** A handset that runs one of the fixture's MIDlets, with the lines that it has printed and all of its events. */
export async function phone(midlet, phoneId, options = {}) {
  const handset = await handsetWith(FIXTURE, { phoneId, ...options });
  const events = [];
  handset.subscribe((event) => events.push(event));
  await handset.launch(handset.suites[0].id, { midlet });
  const lines = () =>
    events
      .flatMap(({ kind, text }) => (kind === 'output' ? text : []))
      .join('')
      .split('\n')
      .slice(0, -1);
  return { handset, events, lines };
}

/** Their phone ids count from 1. */
export async function phones(midlets, options) {
  const members = [];
  for (const midlet of midlets) members.push(await phone(midlet, members.length + 1, options));
  return { members, group: new HandsetGroup(members.map(({ handset }) => handset)) };
}
