import { searchBuilds } from '../../tools/shared/suite-search.ts';

const build = (name, fileName = '', width = 240) => ({
  name,
  vendor: 'Us',
  fileName,
  handset: { name: 'Nokia 6300', width, height: 320 },
});
const BUILDS = [build('Pac-Man', 'pm_k750.jar', 176), build('Pokémon Go'), build('仙剑奇侠传'), build('Ёлка')];

test.each([
  ['pacman', 'Pac-Man'],
  ['man  PAC', 'Pac-Man'],
  ['K750.jar', 'Pac-Man'],
  ['nokia 176×320', 'Pac-Man'],
  ['176*320', 'Pac-Man'],
  ['176х320', 'Pac-Man'],
  ['pokemongo', 'Pokémon Go'],
  ['ＧＯ', 'Pokémon Go'],
  ['奇侠', '仙剑奇侠传'],
  ['елка', 'Ёлка'],
  ['pac 240x320', ''],
  ['manus', ''],
])('"%s" finds "%s"', (query, found) => {
  expect(
    searchBuilds(BUILDS, query)
      .map(({ name }) => name)
      .join(),
  ).toBe(found);
});
