import { EventLog } from '../../tools/web/page/inspector/event-log.ts';

function logOf(...outputs) {
  const eventLog = new EventLog();
  for (const [stream, text] of outputs) eventLog.add([{ kind: 'output', at: 0, stream, text }]);
  return eventLog.log.value.map(({ topic, text }) => `${topic}:${text}`);
}

test('output is joined and split into lines, stream by stream', () => {
  expect(logOf(['out', 'a'], ['out', 'b\n\nc'], ['err', 'd\n'], ['out', 'e\n'])).toEqual([
    'out:ab',
    'out:',
    'out:c',
    'err:d',
    'out:e',
  ]);
});

test('the log keeps the last 200 lines, and the start of a long one', () => {
  const lines = Array.from({ length: 1000 }, (_, index) => `${index}\n`).join('');
  const log = logOf(['out', lines], ['out', 'x'.repeat(1500)], ['out', 'x'.repeat(1500)]);
  expect([log.length, log[0], log.at(-1)]).toEqual([200, 'out:801', `out:${'x'.repeat(2000)}`]);
});

test('the timeline keeps its launch and its latest changes, and the network its latest requests', () => {
  const eventLog = new EventLog();
  eventLog.add([{ kind: 'launch', at: 0, suite: 'Hive', midlet: 'Hive' }]);
  for (let at = 1; at <= 500; at++) {
    eventLog.add([
      { kind: 'transition', at, from: 'Paused', to: 'Active', cause: 'startApp', trigger: 'user' },
      { kind: 'message', at, address: 'x'.repeat(9000), payload: new Uint8Array(9000) },
    ]);
  }
  const times = eventLog.lifecycle.value.map(({ at }) => at);
  expect([times.length, times[0], times[1], times.at(-1)]).toEqual([200, 0, 302, 500]);
  const [{ at, address, payload }] = eventLog.traffic.value;
  expect([at, address.length, payload.length]).toEqual([301, 2000, 2000]);
});

test('output never pushes a problem out of the log', () => {
  const eventLog = new EventLog();
  eventLog.add([{ kind: 'uncaught', at: 0, thread: 'loop', exception: 'TypeError', message: null, stack: [] }]);
  for (let at = 1; at <= 500; at++) eventLog.add([{ kind: 'output', at, stream: 'out', text: `${at}\n` }]);
  const lines = eventLog.log.value.map(({ text }) => text);
  expect([lines.length, lines[0], lines[1]]).toEqual([201, 'TypeError', '301']);
});

test("a jump continues the timeline of its own MIDlet, and replaces another's", () => {
  const eventLog = new EventLog();
  const jump = { kind: 'jump', at: 5, cause: 'loadState', suite: 'Hive', midlet: 'Hive', state: 'Active' };
  eventLog.add([{ kind: 'launch', at: 0, suite: 'Hive', midlet: 'Hive' }, jump]);
  expect(eventLog.lifecycle.value).toMatchObject([{ kind: 'launch' }, jump]);
  eventLog.add([{ ...jump, suite: 'Nest' }]);
  expect(eventLog.lifecycle.value).toMatchObject([{ suite: 'Nest' }]);
});
