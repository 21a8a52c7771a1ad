import { process as transform } from '../../tools/node/jest-transform.cjs';

function load(source) {
  const module = { exports: {} };
  new Function('module', transform(source, '/game/module.ts').code)(module);
  return module.exports;
}

test('constant exports become plain properties of an ES module', () => {
  const exported = load('export const SIZE: number = 3;');
  expect(Object.getOwnPropertyDescriptor(exported, 'SIZE').value).toBe(3);
  expect([exported.__esModule, Object.keys(exported)]).toEqual([true, ['SIZE']]);
});

test.each(['export let count = 0;', 'let count = 0; export { count };'])('"%s" stays a live binding', (declaration) => {
  const exported = load(`${declaration}\nexport function add() { count++; }`);
  exported.add();
  expect(exported.count).toBe(1);
});
