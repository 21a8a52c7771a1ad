import { loadApi } from '../../runtime/classlib/apis.ts';
import { MANIFESTS } from '../../runtime/classlib/index.ts';
import { spendOnElements } from '../../runtime/jvm/binding/helpers.ts';
import { enterMachine } from '../../runtime/jvm/current.ts';
import { Machine } from '../../runtime/jvm/machine.ts';
import { COSTS } from '../../runtime/kernel/costs.ts';
import { startSuite } from '../support/suite-context.ts';

test('work on elements costs what the table says', async () => {
  const apis = await Promise.all(MANIFESTS.filter(({ isCore }) => isCore).map(loadApi));
  const machine = new Machine((await startSuite()).system, { apis, seed: 0, forceSuspension: false });
  enterMachine(machine);
  for (const count of [0, 1, 3, 4, 5, 1001, 2 ** 31 - 1]) {
    const before = machine.clock.fuel;
    spendOnElements(count);
    expect(before - machine.clock.fuel).toBe(Math.ceil(count * COSTS.element));
  }
});
