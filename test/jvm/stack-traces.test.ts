import { FixtureRun, fixtureNamed } from '../support/handset.ts';

test('an exception that any code can read has its whole stack trace', async () => {
  const { events } = await (await FixtureRun.launch(fixtureNamed('jvm/ignored-exceptions'))).finish();
  const printed = events.filter(({ stream }) => stream === 'err').map(({ text }) => text);
  const traces = printed.map((text) => [...text.matchAll(/\tat ([\w.]+)/g)].map(([, method]) => method));
  const throwers = ['readInLoop', 'readInOtherHandler', 'readInFinally', 'passOn', 'ignoreShared'];
  expect(traces).toEqual(throwers.map((name) => [`Main.${name}`, 'Main.main', 'MainRunner.startApp']));
});
