import { TARGETS, targetOf, tryInput } from './targets.ts';

const INDICES = Array.from({ length: 800 }, (_, index) => index);

test.each(Object.keys(TARGETS))('a spoilt %s is used or refused, and never upsets the host', async (target) => {
  const outcomes = new Set();
  for (const index of INDICES) if (targetOf(index) === target) outcomes.add(await tryInput(2007, index));
  // With one outcome, the inputs would be all too mild or all too harsh.
  expect(outcomes.size).toBeGreaterThan(1);
});
