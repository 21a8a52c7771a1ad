import { fixtureNamed, handsetWith } from '../support/handset.ts';

/** A handset whose inspector is open, some way into the Java suite that has something for each view. */
export async function beehive(ms = 1000) {
  const handset = await handsetWith(fixtureNamed('suites/beehive'));
  handset.inspector.open();
  await handset.launch(handset.suites[0].id);
  await handset.advance(ms);
  return handset;
}

/** The same for TypeScript, as the body of `startApp`. It begins on line 3. */
export const HIVE = `class Bee { angle = 0; }
  const bees = Array.from({ length: 25 }, () => new Bee());
  const cell = Image.createImage(96, 48);
  const canvas = new (class extends GameCanvas { constructor() { super(false); } })();
  Display.getDisplay(this).setCurrent(canvas);
  function forage() { let nectar = 0; for (let i = 0; i < 20000; i++) nectar += i; return nectar + /(a+)+b/.test('a'.repeat(14)); }
  async function rest() {
    await Thread.sleep(50);
  }
  new Thread(async function loop() {
    for (const g = canvas.getGraphics(); ; ) {
      const litter = { self: null, bytes: new Int8Array(4000) }; litter.self = litter;
      g.setColor(forage() + Runtime.getRuntime().freeMemory() + Math.random() * 1000 + System.currentTimeMillis().toString().length);
      g.drawImage(cell, 0, 0, 0);
      for (const bee of bees) g.fillRect(bee.angle++, 64, 3, 3);
      canvas.flushGraphics();
      await rest();
    }
  }, 'loop').start();`;

export async function pollEverything({ inspector }) {
  inspector.open();
  inspector.setSampling(true);
  for (const view of ['midlet', 'heap', 'holdings', 'threads', 'profile', 'stores']) await inspector[view]();
}
