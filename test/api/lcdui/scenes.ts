/** One of each kind of screen, with the keys that bring it to the state worth looking at. */
import * as midp from '../../../runtime/api/index.ts';

const { Alert, AlertType, Canvas, ChoiceGroup, Command, DateField, Form, Gauge, Image, ImageItem, Item, List } = midp;
const { StringItem, TextBox, TextField, Ticker } = midp;

const STORY =
  'The lighthouse keeper has gone missing. Light all seven lamps before the tide comes in, and mind the gulls.';

function swatch(width, height, color) {
  const image = Image.createImage(width, height);
  const g = image.getGraphics();
  g.setColor(color);
  g.fillRect(0, 0, width, height);
  return image;
}

function withCommands(screen, ...labels) {
  for (const label of labels)
    screen.addCommand(new Command(label, label === 'Back' ? Command.BACK : Command.SCREEN, 1));
  screen.setCommandListener({ commandAction() {} });
  return screen;
}

function settings() {
  const popup = new ChoiceGroup('Difficulty', ChoiceGroup.POPUP, ['Easy', 'Normal', 'Hard'], null);
  const extras = new ChoiceGroup('Extras', ChoiceGroup.MULTIPLE, ['Sound', 'Vibration'], null);
  extras.setSelectedIndex(0, true);
  const name = new TextField('Name', 'Ada', 20, TextField.ANY);
  const hand = new ChoiceGroup('Hand', ChoiceGroup.EXCLUSIVE, ['Left', 'Right'], null);
  const items = [
    name,
    popup,
    new Gauge('Volume', true, 10, 7),
    extras,
    hand,
    new DateField('Birthday', DateField.DATE_TIME),
  ];
  return withCommands(new Form('Settings', items), 'Save', 'Back');
}

function about() {
  const link = new StringItem(null, 'High scores', Item.HYPERLINK);
  const button = new StringItem(null, 'Play', Item.BUTTON);
  for (const item of [link, button]) item.setDefaultCommand(new Command('Open', Command.ITEM, 1));
  const form = new Form('About', [
    new ImageItem(null, swatch(60, 16, 0xe08a00), Item.LAYOUT_CENTER, null),
    new StringItem('Version:', '1.2'),
    new StringItem('Story', `${STORY}\n`),
    new StringItem(null, '灯台守がいなくなった。潮が満ちる前に、七つのランプをつけよう。\n'),
    button,
    link,
    new Gauge('Loading', false, 10, 4),
  ]);
  form.setTicker(new Ticker('New levels every week'));
  return withCommands(form, 'Back');
}

function mainMenu() {
  const texts = [
    'New game',
    'Continue',
    'A name that is too long for a single line',
    'Options',
    'Help',
    'About',
    'Quit',
  ];
  return withCommands(
    new List(
      'Lighthouse',
      List.IMPLICIT,
      texts,
      texts.map(() => swatch(10, 10, 0x23914b)),
    ),
    'Back',
  );
}

function progress() {
  const alert = new Alert('Please wait', 'Saving the game', null, AlertType.INFO);
  alert.setIndicator(new Gauge(null, false, Gauge.INDEFINITE, Gauge.CONTINUOUS_RUNNING));
  return alert;
}

function canvas() {
  const screen = new (class extends Canvas {
    paint(g) {
      g.setColor(0x306040);
      g.fillRect(0, 0, this.getWidth(), this.getHeight());
    }
  })();
  screen.setTitle('Level 1');
  return withCommands(screen, 'Pause', 'Restart', 'Help', 'Back');
}

export const SCENES = {
  form: { make: settings, keys: '' },
  'form-popup': { make: settings, keys: 'down fire down' },
  'form-end': { make: settings, keys: 'down down down down down down down fire right' },
  'form-text': { make: about, keys: '' },
  list: { make: mainMenu, keys: 'down' },
  'list-multiple': {
    make: () => withCommands(new List('Toppings', List.MULTIPLE, ['Olives', 'Basil', 'Egg'], null), 'Done'),
    keys: 'fire down fire',
  },
  'text-box': {
    make: () => withCommands(new TextBox('Message', STORY, 200, TextField.ANY), 'Send', 'Back'),
    keys: '0 4 4',
  },
  alert: { make: () => new Alert('Saved', 'Your score is in the table.', null, AlertType.CONFIRMATION), keys: '' },
  'alert-progress': { make: progress, keys: '' },
  'alert-long': { make: () => new Alert('Error', STORY.repeat(2), null, AlertType.ERROR), keys: '' },
  canvas: { make: canvas, keys: '' },
  'canvas-menu': { make: canvas, keys: 'soft1 down' },
};
