import { pngOf } from '../pack/suite-folder.ts';
import { run } from './suites.ts';

async function printedBy(code, options) {
  const { lines, uncaught } = await run(code, options);
  expect(uncaught).toEqual([]);
  return lines;
}

/** Prints the handset's time since the start, in tens of milliseconds. */
const SAY = 'const start = Date.now(); const say = (text) => console.log(text, Math.round((Date.now() - start) / 10));';
const FAILS = 'const fails = (work) => { try { work(); } catch (error) { console.log(error.name); } };';

describe('common JavaScript mistakes', () => {
  test('a loop that forgets to await its sleep is told so', async () => {
    const { uncaught } = await run('new Thread(() => { for (;;) Thread.sleep(50); }).start();');
    expect(uncaught).toMatchObject([{ message: expect.stringContaining('Is an "await" missing?') }]);
  });

  test('a plain array is refused as bytes, and no empty record is saved in its place', async () => {
    const lines = await printedBy(`${FAILS}
      const store = RecordStore.openRecordStore('s', true);
      fails(() => store.addRecord([1, 2], 0, 2));
      fails(() => store.addRecord(Int32Array.of(1, 2), 0, 2));
      console.log(store.getNumRecords());`);
    expect(lines).toEqual(['TypeError', 'TypeError', '0']);
  });

  test('writeLong takes the time as currentTimeMillis gives it', async () => {
    const lines = await printedBy(`const bytes = new ByteArrayOutputStream(), now = System.currentTimeMillis();
      new DataOutputStream(bytes).writeLong(now);
      console.log(new DataInputStream(bytes.toByteArray()).readLong() === BigInt(now));`);
    expect(lines).toEqual(['true']);
  });

  test('a player is made from a stream', async () => {
    const files = { 'res/a.jts': Int8Array.of(-2, 1, -3, 30, 60, 16) };
    const code = `const player = Manager.createPlayer(getResourceAsStream('/a.jts'), 'audio/x-tone-seq');
      player.realize();
      console.log(player.getDuration());`;
    expect(await printedBy(code, { files })).toEqual(['500000']);
  });

  test('an image is made from a stream', async () => {
    const files = { 'res/a.png': pngOf(3, 2, () => [0, 0, 0, 255]), 'res/b.txt': 'text' };
    const code = `${FAILS}
      console.log(Image.createImage(getResourceAsStream('/a.png')).getWidth());
      fails(() => Image.createImage(getResourceAsStream('/b.txt')));
      fails(() => Image.createImage(getResourceAsStream('/lost.png')));`;
    expect(await printedBy(code, { files })).toEqual(['3', 'java.io.IOException', 'java.lang.NullPointerException']);
  });
});

describe('Thread', () => {
  test('runs a function, a Runnable or a subclass, in turns and on the clock', async () => {
    const lines = await printedBy(`${SAY}
      class Worker extends Thread { async run() { say('subclass'); await Thread.sleep(300); say('woke'); } }
      const worker = new Worker();
      worker.start();
      new Thread({ run: () => say('runnable') }).start();
      new Thread(async () => { await Thread.sleep(100); say(Thread.currentThread().getName()); }, 'named').start();
      say(worker.isAlive());
      await worker.join(200);
      say(worker.isAlive());
      await worker.join();
      say(worker.isAlive());`);
    expect(lines).toEqual(['true 0', 'subclass 0', 'runnable 0', 'named 10', 'true 20', 'woke 30', 'false 30']);
  });

  test('is interrupted in its present sleep, or else its next, and only once', async () => {
    const lines = await printedBy(`${SAY}
      const thread = new Thread(async () => {
        for (let i = 0; i < 3; i++) await Thread.sleep(500).then(() => say('slept'), (error) => say(error.name));
      });
      thread.start();
      thread.interrupt();
      await Thread.sleep(100);
      thread.interrupt();`);
    expect(lines).toEqual(['java.lang.InterruptedException 0', 'java.lang.InterruptedException 10', 'slept 60']);
  });

  test('refuses a second start and a negative sleep', async () => {
    const lines = await printedBy(`${FAILS} const thread = new Thread(); thread.start();
      fails(() => thread.start()); fails(() => Thread.sleep(-1));`);
    expect(lines).toEqual(['java.lang.IllegalThreadStateException', 'java.lang.IllegalArgumentException']);
  });
});

describe('Timer', () => {
  test.each([
    ['schedule', [10, 35, 45]],
    ['scheduleAtFixedRate', [10, 35, 35, 40]],
  ])('%s goes on after a slow run', async (method, times) => {
    const lines = await printedBy(`${SAY} let runs = 0; const timer = new Timer();
      timer.${method}(async () => { say('run'); if (runs++ === 0) await Thread.sleep(250); }, 100, 100);
      timer.schedule(() => timer.cancel(), new Date(start + 480));`);
    expect(lines).toEqual(times.map((time) => `run ${time}`));
  });

  test('cancels a task, and takes none twice', async () => {
    const lines = await printedBy(`${FAILS} const timer = new Timer();
      const task = new (class extends TimerTask { run() { console.log('ran'); } })();
      timer.schedule(task, 10);
      fails(() => timer.schedule(task, 10));
      console.log(task.cancel(), task.cancel());`);
    expect(lines).toEqual(['java.lang.IllegalStateException', 'true false']);
  });
});

test("Random gives Java's sequences", async () => {
  // Recorded from HotSpot 17.
  const lines = await printedBy(`const random = new Random(42);
    console.log(random.nextInt(), random.nextInt(10), random.nextInt(64), random.nextLong(), random.nextDouble(), random.nextBoolean());`);
  expect(lines).toEqual(['-1170105035 3 43 884324181205335268 0.9420735430282128 true']);
});

test("Date and Math.random are the handset's", async () => {
  const code =
    'console.log(new Date().toString(), System.currentTimeMillis() - Date.now()); console.log(Math.random(), Math.random());';
  const [first, again, other] = await Promise.all([0, 0, 1].map((seed) => printedBy(code, { seed })));
  expect(first[0]).toBe('Fri Jun 01 2007 12:00:00 GMT+0000 0');
  expect(again).toEqual(first);
  expect(other[1]).not.toBe(first[1]);
});

test("Date and DateField are in the handset's time zone", async () => {
  const code = `const field = new DateField(null, DateField.DATE);
    field.setDate(Date.now());
    console.log(new Date().toString(), new Date().getTimezoneOffset(), field.getDate() === new Date(2007, 5, 1).getTime());`;
  expect(await printedBy(code, { utcOffsetMinutes: -210 })).toEqual(['Fri Jun 01 2007 08:30:00 GMT-0330 210 true']);
});

test('hundreds of short threads can be started at once', async () => {
  const code = `let ended = 0;
    for (let count = 0; count < 300; count++) new Thread(() => ++ended === 300 && console.log('all')).start();`;
  expect(await printedBy(code)).toEqual(['all']);
});

test('data streams write what Java writes, and read it back from a record', async () => {
  const lines = await printedBy(String.raw`${FAILS}
    const bytes = new ByteArrayOutputStream();
    const out = new DataOutputStream(bytes);
    out.writeBoolean(true); out.writeByte(-2); out.writeShort(-3); out.writeInt(0x01020304); out.writeLong(-5n);
    out.writeFloat(1.5); out.writeDouble(-2); out.writeChar('坦'); out.writeUTF('a\0é坦');
    console.log([...bytes.toByteArray()].map((byte) => (byte & 255).toString(16).padStart(2, '0')).join(''));
    const store = RecordStore.openRecordStore('save', true);
    const data = new DataInputStream(store.getRecord(store.addRecord(bytes.toByteArray(), 0, bytes.size())));
    console.log([data.readBoolean(), data.readByte(), data.readShort(), data.readInt(), data.readLong(),
      data.readFloat(), data.readDouble(), data.readChar(), data.readUTF()]);
    fails(() => data.readByte());`);
  expect(lines).toEqual([
    '01 fe fffd 01020304 fffffffffffffffb 3fc00000 c000000000000000 5766 0008 61 c080 c3a9 e59da6'.replaceAll(' ', ''),
    String.raw`[true,-2,-3,16909060,"-5",1.5,-2,"坦","a\u0000é坦"]`,
    'java.io.EOFException',
  ]);
});

test('resources are streams, bytes, text or JSON', async () => {
  const files = { 'res/a.bin': 'AB', 'res/story.txt': '\ufeff坦克 😀', 'res/level.json': '{ "lives": 3 }' };
  const lines = await printedBy(
    `${FAILS} const stream = getResourceAsStream('/a.bin');
    console.log(stream.read(), stream.available(), stream.read(), stream.read(), getResourceAsStream('/none'));
    console.log([...getResourceAsBytes('a.bin')], getResourceAsText('/story.txt'), getResourceAsJson('/level.json'));
    fails(() => getResourceAsText('/none')); fails(() => getResourceAsJson('/a.bin'));`,
    { files },
  );
  expect(lines).toEqual([
    '65 1 66 -1 null',
    '[65,66] 坦克 😀 {"lives":3}',
    'java.io.IOException',
    'java.io.IOException',
  ]);
});

test('text leaves the sandbox whole, on the stream that it was written to', async () => {
  const lines = await printedBy(String.raw`console.error('a\0b\ud800c', System.getProperty('microedition.locale'));`, {
    locale: 'zh-CN',
  });
  expect(lines).toEqual(['a\0b\ud800c zh-CN']);
});

test('tones and players reach the loudspeaker', async () => {
  const { handset, uncaught } = await run(
    `Manager.playTone(69, 500, 100);
    const player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
    player.realize();
    player.getControl('ToneControl').setSequence(Int8Array.of(ToneControl.VERSION, 1, 60, 64));
    player.start();`,
    { ms: 100 },
  );
  expect(uncaught).toEqual([]);
  expect(handset.takeSoundCommands().map(({ kind, clip }) => clip?.format ?? kind)).toEqual([
    'reset',
    'tone',
    'toneSequence',
  ]);
});
