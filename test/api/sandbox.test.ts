import { join } from 'node:path';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { buildSync } from 'esbuild';
import { newQuickJSWASMModuleFromVariant, Scope } from 'quickjs-emscripten-core';
import { startSuite } from '../support/suite-context.ts';
import { start } from './sandbox-program.ts';

const STEPS = ['form', 'sprite'];

/** Each call crosses as JSON, so only what the Platform allows gets over: primitives and typed arrays. */
const GUEST_PLATFORM = `
  const pack = (value) => (ArrayBuffer.isView(value) ? { type: value.constructor.name, elements: [...value] } : value);
  const port = (name) =>
    new Proxy({}, { get: (_, method) => (...args) => JSON.parse(host(JSON.stringify([name, method, args.map(pack)])))[0] });
  const platform = { suite: port('suite'), drawing: port('drawing'), records: port('records'), sound: port('sound') };
`;

function unpack(value) {
  return typeof value === 'object' && value !== null ? globalThis[value.type].from(value.elements) : value;
}

function framesOf(system, perform) {
  return STEPS.map((step) => {
    perform(step);
    return system.display.picture.pixels.slice();
  });
}

async function runDirectly() {
  const { system } = await startSuite();
  const program = start(system, system.profile);
  return framesOf(system, (step) => program[step]());
}

async function runInSandbox() {
  const { system } = await startSuite();
  const entryPoints = [join(__dirname, 'sandbox-program.ts')];
  const [bundle] = buildSync({
    entryPoints,
    bundle: true,
    write: false,
    target: 'es2022',
    globalName: 'bundle',
  }).outputFiles;
  const quickJs = await newQuickJSWASMModuleFromVariant(variant);
  return Scope.withScope((scope) => {
    const guest = scope.manage(quickJs.newContext());
    const evaluate = (code) => guest.unwrapResult(guest.evalCode(code)).dispose();
    const host = guest.newFunction('host', (request) => {
      const [port, method, args] = JSON.parse(guest.getString(request));
      return guest.newString(JSON.stringify([system[port][method](...args.map(unpack))]));
    });
    guest.setProp(guest.global, 'host', scope.manage(host));
    evaluate(bundle.text);
    evaluate(`${GUEST_PLATFORM} const program = bundle.start(platform, ${JSON.stringify(system.profile)});`);
    return framesOf(system, (step) => evaluate(`program.${step}()`));
  });
}

test('api/ paints the same Form and Sprite inside QuickJS as outside it', async () => {
  const direct = await runDirectly();
  const sandboxed = await runInSandbox();
  const [formColors, spriteColors] = direct.map((pixels) => new Set(pixels).size);
  expect(formColors).toBeGreaterThan(5);
  expect(spriteColors).toBeGreaterThan(100);
  const differing = direct.map(
    (pixels, step) => pixels.filter((pixel, index) => pixel !== sandboxed[step][index]).length,
  );
  expect(differing).toEqual([0, 0]);
});
