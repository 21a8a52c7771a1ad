import { Handset } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';
import { ClassWriter, classNaming } from '../support/class-writer.ts';
import { jadOf, jarOf } from '../support/suite-files.ts';

const CANVAS = 'javax/microedition/lcdui/Canvas';
const PAYMENT = 'javax/microedition/payment/TransactionModule';
const FULL_CANVAS = 'com/nokia/mid/ui/FullCanvas';

const inspect = async (files, options = {}) => (await Handset.open({ assets, ...options })).inspect([files].flat());

const GAME = jarOf(
  {},
  {
    'Screen.class': classNaming('Screen', { superName: FULL_CANVAS }),
    'a.class': classNaming('a', {
      classes: ['[[I', '[Ljavax/microedition/sip/SipHeader;'],
      members: [
        ['Screen', 'getWidth', '()I'],
        ['Screen', 'hashCode', '()I'],
        [CANVAS, 'repaint', '(I)V'],
        ['java/lang/System', 'out', 'Ljava/io/PrintStream;'],
        ['java/lang/String', 'split', '(Ljava/lang/String;)[Ljava/lang/String;'],
        [PAYMENT, '<init>', '()V'],
      ],
    }),
  },
);

test('a sound suite has nothing to report', async () => {
  expect(await inspect(jarOf())).toMatchObject({
    name: 'Marbles',
    attributes: { 'MIDlet-Version': '1.2' },
    midlets: [{ name: 'Marbles', className: 'game.Marbles' }],
    apis: [{ name: 'MIDP', support: 'all' }],
    missing: [],
    departures: [],
    warnings: [],
  });
});

test('members are followed through superclasses, and the install gives the same warning', async () => {
  const { apis, missing, warnings } = await inspect(GAME);
  expect(apis.map(({ name, support }) => `${name}: ${support}`)).toEqual([
    'CLDC: some',
    'MIDP: some',
    'SIP (JSR-180): none',
    'Payment (JSR-229): none',
    'Nokia UI and sound: all',
  ]);
  expect(missing).toEqual([
    'java/lang/String.split(Ljava/lang/String;)[Ljava/lang/String;',
    `${CANVAS}.repaint(I)V`,
    'javax/microedition/sip/SipHeader',
    `${PAYMENT}.<init>()V`,
  ]);
  expect(warnings).toEqual([expect.stringMatching(/a part of CLDC \(String\.split\); .*; Payment \(JSR-229\)$/)]);
  expect((await (await Handset.open({ assets })).install([GAME])).notes).toEqual(warnings);
});

test('what is lacking depends on the profile', async () => {
  const { device, apis } = await inspect(GAME, { overrides: { device: 'motorola-v3' } });
  expect(device).toBe('motorola-v3');
  expect(apis.at(-1)).toMatchObject({
    support: 'none',
    missing: expect.arrayContaining([`${FULL_CANVAS}.getWidth()I`]),
  });
});

test('violations of the specification are listed', async () => {
  const jar = jarOf(
    { 'MIDlet-Version': 'beta', 'MicroEdition-Profile': null, 'MIDlet-Icon': '/no.png', 'MIDlet-3': 'C,,c' },
    {
      'junk.class': 'not a class',
      'a.class': classNaming('a', { classes: ['game/Gone'] }),
      'java/lang/Mine.class': new ClassWriter('java/lang/Mine').bytes,
    },
  );
  const jad = jadOf(jar, { 'MIDlet-Jar-Size': 1, 'MIDlet-Version': null, 'MicroEdition-Profile': null });
  expect((await inspect([jad, jar])).departures).toEqual([
    expect.stringContaining('gives the size 1'),
    'The suite has no MicroEdition-Profile',
    'The version "beta" is not of the form N.N or N.N.N',
    'The icon /no.png is absent, empty or too large',
    "A gap in the MIDlets' numbers leaves out MIDlet-3",
    'Some class files are invalid, or not where their names say: junk.class',
    'Its code names classes that it does not hold: game.Gone',
    "It holds classes in the platform's packages: java.lang.Mine",
  ]);
});
