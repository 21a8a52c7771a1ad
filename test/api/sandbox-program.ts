/** A program for `api/` that needs nothing of its host but a Platform. */
import { createSuiteState, enter } from '../../runtime/api/core/context.ts';
import { dispatchEvent, nextEventAt } from '../../runtime/api/core/events.ts';
import { complete } from '../../runtime/api/core/flow.ts';
import { Canvas, Display, Image, Sprite } from '../../runtime/api/index.ts';
import { receiveInput } from '../../runtime/api/javax/microedition/lcdui/input.ts';
import { SCENES } from './lcdui/scenes.ts';

class Stage extends Canvas {
  paint(g) {
    const frames = Int32Array.from({ length: 32 * 16 }, (_, index) =>
      index % 3 === 0 ? 0 : 0xff000000 | (index * 32_749),
    );
    const sprite = new Sprite(Image.createRGBImage(frames, 32, 16, true), 16, 16);
    sprite.setFrame(1);
    sprite.setTransform(Sprite.TRANS_ROT90);
    sprite.setPosition(40, 50);
    g.setColor(0x203040);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    sprite.paint(g);
  }
}

function runEvents(platform) {
  while (nextEventAt() <= platform.suite.now()) complete(dispatchEvent());
}

export function start(platform, device) {
  enter({ platform, state: createSuiteState(device) });
  const display = Display.getDisplay({});
  return {
    form() {
      display.setCurrent(SCENES.form.make());
      receiveInput({ kind: 'text', text: ' Лавлейс' });
      runEvents(platform);
    },
    sprite() {
      display.setCurrent(new Stage());
      runEvents(platform);
    },
  };
}
