import { outsideAddress } from '../../tools/web/page/model/addresses.ts';

test.each([
  ['http://127.0.0.1:5263/', 'http://127.0.0.1:5263/offer.json', false],
  ['http://127.0.0.1:5263/', 'http://localhost:5263/', false],
  ['http://127.0.0.1:5263/', 'https://alias.example:5263/', false],
  ['http://localhost/', 'http://127.0.0.1/', false],
  ['https://games.example/jamjar/', 'http://GAMES.example./', false],
  ['https://games.example/', 'http://games.example:443/', false],
  ['https://games.example/', 'http://*.example/', false],
  ['https://games.example/', 'http://bank.example@other.example/', false],
  ['https://games.example/', 'blob:https://other.example/1', false],
  ['https://games.example/', 'javascript:void 0', false],
  ['https://games.example/', 'scores', false],
  ['https://games.example/', 'https://scores.example/top?n=3', true],
  ['http://127.0.0.1:5263/', 'http://127.0.0.1:8080/', true],
])('from %s, %s is outside: %s', (page, address, isOutside) => {
  expect(outsideAddress(address, new URL(page))?.href).toBe(isOutside ? address : undefined);
});
