import { DEFAULT_PROFILE } from '../../runtime/index.ts';
import { addImportedSettings } from '../../tools/web/page/model/imported-settings.ts';
import { DEFAULTS } from '../../tools/web/page/model/settings.ts';

const profile = (name) => JSON.stringify({ ...DEFAULT_PROFILE, name });
const TURNED = { turns: 1, hasDiagonals: true };
const OWN = { device: null, ownProfile: profile('Theirs') };

test.each([
  ['arrive', {}, { ...OWN, keyboard: { KeyP: 'fire' } }, { ...OWN, keyboard: { KeyP: 'fire' } }, []],
  ["follow their suites' ids", {}, { views: { there: TURNED, gone: TURNED } }, { views: { here: TURNED } }, []],
  ['undo no change here', { theme: 'dark' }, {}, { theme: 'dark' }, []],
  [
    'give way to changes here, and are named',
    { device: 'se-k800i', keyboard: { KeyP: 'up' }, views: { here: { turns: 2, hasDiagonals: false } } },
    { device: 'nokia-6300', keyboard: { KeyP: 'fire', KeyO: null }, views: { there: TURNED } },
    { device: 'se-k800i', keyboard: { KeyP: 'up', KeyO: null }, views: { here: { turns: 2, hasDiagonals: true } } },
    ['device', 'keyboard', 'views'],
  ],
  [
    'choose no other own profile',
    { ownProfile: profile('Mine') },
    OWN,
    { ownProfile: profile('Mine') },
    ['ownProfile', 'device'],
  ],
  ['bring no unsound profile', {}, { device: null, ownProfile: '{' }, {}, ['ownProfile', 'device']],
  ['are left out if they cannot be read', {}, { version: 99 }, {}, ['all']],
])("the page's settings in a handset file %s", (_, ours, theirs, merged, leftOut) => {
  const preferences = { value: { ...DEFAULTS, ...theirs }, suiteIds: new Map([['there', 'here']]) };
  expect(addImportedSettings({ ...DEFAULTS, ...ours }, preferences)).toEqual({
    stored: { ...DEFAULTS, ...merged },
    leftOut,
  });
});
