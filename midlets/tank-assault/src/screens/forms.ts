/** The read-only screens. The handset lays them out and scrolls them. */
import { Command, Form, Image, ImageItem, Item, Sprite } from 'jamjar/midp';
import type { App } from '../App.ts';
import type { Text } from '../data/text.ts';
import { ENEMY_FRAME_SIZE, ITEM_FRAMES, ITEM_SIZE } from '../view/sheets.ts';
import { loadPoster } from '../view/style.ts';

/** A sheet, the size of its frames, and the column and row of one. */
const ILLUSTRATIONS: Readonly<Record<keyof Text['helpTopics'], readonly [string, number, number, number, number]>> = {
  tank: ['/levels/1/tank.png', 32, 32, 2, 0],
  shell: ['/items.png', ITEM_SIZE, ITEM_SIZE, ITEM_FRAMES.enemyShell, 0],
  hunter: ['/levels/1/enemies.png', ENEMY_FRAME_SIZE, ENEMY_FRAME_SIZE, 8, 3],
  medal: ['/items.png', ITEM_SIZE, ITEM_SIZE, ITEM_FRAMES.medal, 0],
  aircraft: ['/aircraft.png', 76, 56, 1, 0],
};

export function storyForm({ text }: App, onDone: () => void): Form {
  const form = formWith(text.title, new Command(text.ok, Command.OK, 0), onDone);
  const poster = loadPoster('title', form.getWidth());
  const width = Math.min(poster.getWidth(), form.getWidth() - 8);
  const height = Math.floor(0.42 * width);
  // A small screen has room only for the words.
  if (form.getHeight() > 180) {
    form.append(
      centered(Image.createImage(poster, 0, poster.getHeight() - height - 5, width, height, Sprite.TRANS_NONE)),
    );
  }
  form.append(text.story);
  return form;
}

export function helpForm({ text }: App, onDone: () => void): Form {
  const form = formWith(text.help, new Command(text.back, Command.BACK, 0), onDone);
  for (const [topic, advice] of Object.entries(text.helpTopics)) {
    const [path, width, height, column, row] = ILLUSTRATIONS[topic as keyof typeof ILLUSTRATIONS];
    const sheet = Image.createImage(path);
    form.append(centered(Image.createImage(sheet, column * width, row * height, width, height, Sprite.TRANS_NONE)));
    form.append(advice);
  }
  return form;
}

export function aboutForm({ text, language }: App, version: string, onDone: () => void): Form {
  const form = formWith(text.about, new Command(text.back, Command.BACK, 0), onDone);
  form.append(centered(loadPoster(`logo-${language}`, form.getWidth())));
  form.append(`${text.version} ${version}\n${text.credits}`);
  return form;
}

function formWith(title: string, command: Command, onCommand: () => void): Form {
  const form = new Form(title);
  form.addCommand(command);
  form.setCommandListener({ commandAction: onCommand });
  return form;
}

function centered(image: Image): ImageItem {
  return new ImageItem(null, image, Item.LAYOUT_CENTER | Item.LAYOUT_NEWLINE_BEFORE | Item.LAYOUT_NEWLINE_AFTER, null);
}
