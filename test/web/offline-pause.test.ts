import { pauseOfflineCopy } from '../../tools/web/page/model/offline.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each([
  ['succeeds', () => Promise.resolve(), 500],
  ['fails', () => Promise.reject(new Error('No')), 500],
  ['never ends', () => new Promise(() => {}), 10_500],
])('the offline copy goes on after a launch that %s', async (_, launch, ms) => {
  const release = jest.fn();
  const locks = { request: (_name, _options, hold) => hold().then(release) };
  Object.defineProperty(globalThis, 'navigator', { value: { locks }, configurable: true });
  pauseOfflineCopy(launch());
  await jest.advanceTimersByTimeAsync(ms - 1);
  expect(release).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(1);
  expect(release).toHaveBeenCalled();
});
