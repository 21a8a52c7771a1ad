import { MODELS, modelIn, sizeIn } from '../../../runtime/jam/choice/names.ts';
import { builtInProfile } from '../../../runtime/profiles/built-in.ts';

function read(text, context = {}) {
  const model = modelIn(text, { title: 'Marbles', ...context });
  return model && `${model.vendor} ${model.name}`;
}

test("every model has a built-in profile and a screen, and is found by its vendor's name and its own", () => {
  expect(MODELS.length).toBeGreaterThan(500);
  const isFound = (model) => modelIn(`${model.vendor} ${model.name}`, { title: '' }) === model;
  expect(MODELS.filter((model) => !builtInProfile(model.profile) || !model.screen || !isFound(model))).toEqual([]);
});

test.each([
  ['Marbles_N7210', 'Nokia 7210'],
  ['Marbles_3510i', 'Nokia 3510'],
  ['Marbles_6230i_v2', 'Nokia 6230i'],
  ['Marbles (7650)', 'Nokia 7650'],
  ['MarblesN73', 'Nokia N73'],
  ['Marbles_Nokia6131_1-1-1', 'Nokia 6131'],
  ['Nokia 3120 classic', 'Nokia 3120c'],
  ['marbles_n-gage', 'Nokia NGage'],
  ['弹珠7610', 'Nokia 7610'],
  ['Шарики_7210', 'Nokia 7210'],
  ['弹珠E71版', 'Nokia E71'],
  ['marbles_siemens_e71', 'Siemens E71'],
  ['marbles_se610', 'Sony Ericsson T610'],
  ['Marbles_SonyEricssonK750i', 'Sony Ericsson K750'],
  ['marbles_k750_w800', 'Sony Ericsson K750'],
  ['Marbles SGH-E700', 'Samsung E700'],
  ['Samsung GT-S5230', 'Samsung S5230'],
  ['marbles_motoV3', 'Motorola V3'],
  ['Marbles_V300', 'Motorola V300'],
  ['marbles_cx65', 'Siemens CX65'],
])('%s names the %s', (text, model) => expect(read(text)).toBe(model));

test.each([
  ['FIFA 2006'],
  ['1100 words'],
  ['3100 words'],
  ['6230'],
  ['3100 слов'],
  ['marbles_v3'],
  ['marbles_v3', { vendor: 'Motorola' }],
  ['marbles_v300'],
  ['BMW Z3'],
  ['Space_3200', { title: 'Space 3200', vendor: 'Nokia' }],
  ['Tank_T610', { title: 'Tank T610' }],
  ['marbles_N7210_N73'],
  ['marbles_E380'],
  ['marbles_3200m'],
])('%s names no model', (text, context = {}) => expect(read(text, context)).toBeUndefined());

test("the suite's vendor settles a doubtful name", () => {
  expect(read('marbles_E380', { vendor: 'Samsung' })).toBe('Samsung E380');
  expect(read('marbles_L7', { vendor: 'Motorola' })).toBe('Motorola L7');
  expect(read('6230', { vendor: 'Nokia' })).toBe('Nokia 6230');
});

test.each([
  ['marbles_345x800', [345, 800]],
  ['360X360', [360, 360]],
  ['marbles 240 x 320', [240, 320]],
  ['marbles_2006_176_208', [176, 208]],
  ['sudoku_100x100', undefined],
  ['marbles_150_200', undefined],
  ['4x4 rally 16x16', undefined],
  ['marbles_1920x1080', undefined],
])('the size in %s is %j', (text, size) => expect(sizeIn(text)).toEqual(size && { width: size[0], height: size[1] }));
