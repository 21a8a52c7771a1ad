import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_PROFILE, PROFILES, ProfileError, parseProfile } from '../../runtime/profiles/built-in.ts';
import { profileJsonSchema } from '../../tools/profile-schema/json-schema.ts';

const folder = join(__dirname, '../../devices');
const read = (name) => readFileSync(join(folder, name), 'utf8');

describe('the profiles that ship', () => {
  test('are all of the files, each named for its id, the default first', () => {
    const files = readdirSync(folder).filter((name) => /^[^.]+\.json$/.test(name));
    expect(PROFILES.map(({ id }) => `${id}.json`).sort()).toEqual(files.sort());
    expect(DEFAULT_PROFILE.id).toBe('generic-240x320');
  });

  test.each(PROFILES.slice(1))('$id marks its speed as an estimate, and only values that it has', (profile) => {
    const valueAt = (value, path) => value[path] ?? valueAt(value[path.split('.')[0]], path.replace(/^[^.]*\./, ''));
    expect(profile.estimates).toContain('speed');
    for (const path of profile.estimates) expect(valueAt(profile, path)).toBeDefined();
  });

  test('each have their row in the manual', () => {
    const manual = read('../docs/reference/handsets.md');
    const size = ({ width, height }) => `${width}x${height}`;
    for (const { id, name, screen, canvas, colorBits, heapKB, cldc, midp } of PROFILES) {
      const cells = [`\`${id}\``, name, size(screen), size(canvas), colorBits, heapKB, cldc, midp];
      expect(manual).toContain(`| ${cells.join(' | ')} |`);
    }
  });
});

test('profile.schema.json is current (npm run profile-schema)', () => {
  expect(JSON.parse(read('profile.schema.json'))).toEqual(profileJsonSchema());
});

describe('parseProfile', () => {
  const text = read('generic-240x320.json');

  function problemWith(source) {
    try {
      return parseProfile(source);
    } catch (error) {
      expect(error).toBeInstanceOf(ProfileError);
      return error.message;
    }
  }

  test('reads a file with a byte-order mark and CR LF', () => {
    expect(parseProfile(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(DEFAULT_PROFILE);
  });

  test.each([
    ['a missing field', (p) => delete p.speed.framesPerSecond, /^speed\.framesPerSecond is missing$/],
    ['a misspelt field', (p) => Object.assign(p, { heapKb: 1 }), /^heapKb is not a field/],
    ['a wrong type', (p) => Object.assign(p.screen, { width: '240' }), /^screen\.width: .*number/],
    ['a value out of range', (p) => Object.assign(p, { heapKB: 1 }), /^heapKB: .*32/],
    ['an unknown API', (p) => Object.assign(p, { apis: ['siemens', 'no-such-api'] }), /^apis\.1: .*nokia-ui/],
    ['a canvas wider than the screen', (p) => p.canvas.width++, /^canvas\.width is 241.*240/],
    ['a full canvas higher than the screen', (p) => p.fullCanvas.height++, /^fullCanvas\.height is 321/],
    ['two keys with one code', (p) => Object.assign(p.keypad.codes, { soft2: -6 }), /^keypad\.codes\.soft2 .*soft1/],
    ["a dialling key's code", (p) => Object.assign(p.keypad.codes, { up: 35 }), /^keypad\.codes\.up .*pound/],
    ['a code of zero', (p) => Object.assign(p.keypad.codes, { up: 0 }), /^keypad\.codes\.up is 0/],
    ['a key with two actions', (p) => p.keypad.gameActions.GAME_A.push('5'), /^keypad\.gameActions\.GAME_A .*FIRE/],
  ])('names the field for %s', (_, spoil, message) => {
    const profile = JSON.parse(text);
    spoil(profile);
    expect(problemWith(JSON.stringify(profile))).toMatch(message);
  });

  test.each([
    ['broken JSON', '{\n"id":\n}', /^The profile is not valid JSON: .+$/],
    ['JSON that is no object', '7', /^The profile: /],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').toString(), /Save it again as UTF-8/],
  ])('names the cause for %s', (_, source, message) => {
    expect(problemWith(source)).toMatch(message);
  });
});
