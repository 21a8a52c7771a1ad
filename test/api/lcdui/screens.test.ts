import { join } from 'node:path';
import { PROFILES } from '../../../runtime/profiles/built-in.ts';
import { expectScreen } from '../../support/screen.ts';
import { startPhone } from './phone.ts';
import { SCENES } from './scenes.ts';

// The pictures are our own screens. They show a change in how things look; the other tests say what is right.
describe.each(['nokia-7210', 'generic-240x320'])('on %s', (id) => {
  test.each(Object.keys(SCENES))('%s looks as it did', async (name) => {
    const phone = await startPhone(PROFILES.find((profile) => profile.id === id));
    phone.show(SCENES[name].make());
    phone.advance(1550);
    phone.press(SCENES[name].keys);
    const path = join(__dirname, 'pictures', `${name}.${id}`);
    expectScreen(phone.system.display.picture, `${path}.png`, `${path}.actual.png`);
  });
});
