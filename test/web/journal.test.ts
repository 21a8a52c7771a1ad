import { Journal } from '../../tools/web/page/inspector/journal.ts';

function logOf(...outputs) {
  const journal = new Journal();
  for (const [stream, text] of outputs) journal.add([{ kind: 'output', at: 0, stream, text }]);
  return journal.log.value.map(({ kind, text }) => `${kind}:${text}`);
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
