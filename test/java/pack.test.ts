import { randomBytes } from 'node:crypto';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { apiJar, builtInProfile, launchSuite, packSuite } from 'jamjar';
import { javaFolders, midlet, on, pathsIn, problemsOf } from './projects.ts';

const folderWith = javaFolders();

async function outputOf(suite, options) {
  const phone = await launchSuite(suite, options);
  await phone.advance(100);
  return phone.output;
}

/** A class that needs preverifying, as the default handset's compiler writes it. */
async function libraryJar() {
  const source = 'package lib; public class Sign { public static int of(int n) { return n < 0 ? -1 : 1; } }';
  const { jar } = await packSuite(folderWith({ 'src/lib/Sign.java': source, 'src/A.java': midlet('A', '') }));
  return zipSync({ 'lib/Sign.class': unzipSync(jar)['lib/Sign.class'], 'META-INF/INDEX.LIST': new Uint8Array(1) });
}

test("a bare folder in today's Java needs nothing else, and keeps its debugging tables unless released", async () => {
  const body = `Vector<Integer> scores = new Vector<>(); scores.addElement(7); List menu = new List("", List.IMPLICIT) {};
    for (int score : scores) { Runnable show = () -> System.out.println("Score: " + score + Kind.BIG); show.run(); }`;
  const dir = folderWith({
    'src/a b/Main.java': midlet('Main', body, '\ufeffpackage game;'),
    'src/Kind.java': 'package game; enum Kind { BIG; @Override public String toString() { return "!"; } }',
    'src/level.txt': '1',
    build: '#!/bin/sh',
    'res/not-an-image.png': 'data',
  });
  const suite = await packSuite(dir);
  expect(await outputOf(suite)).toBe('Score: 7!\n');
  expect(suite.jad).toContain('MIDlet-Name: Demo\r\n');
  expect(suite.jad).toContain('MIDlet-1: Demo, , game.Main\r\n');
  expect(pathsIn(suite)).toEqual(expect.arrayContaining(['level.txt', 'not-an-image.png']));
  expect(suite).toMatchObject({ runsOnPhone: false, warnings: [] });

  const tablesIn = ({ jar }) => strFromU8(unzipSync(jar)['game/Main.class'], true).match(/L\w+Table\b/g);
  expect(tablesIn(suite)).toEqual(expect.arrayContaining(['LineNumberTable', 'LocalVariableTable']));
  expect(tablesIn(await packSuite(dir, { release: true }))).toBeNull();
});

test('the language after Java 8 compiles, against the same library', async () => {
  const source = (type) =>
    midlet('Main', `record P(int x) {} var all = new ${type}<P>(); System.out.println(new P(all.size()));`);
  expect(await outputOf(await packSuite(folderWith({ 'src/Main.java': source('Vector') })))).toBe('P[x=0]\n');
  expect(await problemsOf(folderWith({ 'src/Main.java': source('ArrayList') }))).toEqual([
    expect.stringMatching(/^src\/Main\.java:4: cannot find symbol; symbol: class ArrayList/),
  ]);
});

test.each([
  'enum Local { A } System.out.print(Local.A);',
  'class Inner { static String name = "A"; } System.out.print(Inner.name);',
  'interface Named { String NAME = "A"; } System.out.print(Named.NAME);',
])('a later feature compiles even if javac does not name the version: %s', async (body) => {
  expect(await outputOf(await packSuite(folderWith({ 'src/Main.java': midlet('Main', body) })))).toBe('A');
});

test.each(['generic-240x320', 'nokia-6300'])('a name that %s lacks gets advice, and a typo gets none', async (id) => {
  const lines = ['ArrayList a;', 'new Vector().add("");', 'Math.random();', '"".matches("");', 'Sprite s;', 'scor++;'];
  const source = midlet('Main', lines.join('\n'), 'import java.util.List;');
  const problems = await problemsOf(folderWith({ 'src/Main.java': source }), on(id));
  expect(problems.slice(0, lines.length + 1).map((problem) => problem.split('. ')[1])).toEqual([
    'This is in Java SE only, so use Vector',
    'This is in Java SE only, so use Vector',
    'This is in Java SE only, so use addElement or insertElementAt',
    'This is in Java SE only, so use java.util.Random',
    "A phone's String has fewer methods than that of Java SE",
    'Import javax.microedition.lcdui.game.Sprite',
    undefined,
  ]);
});

test('a source that uses a later keyword as a name compiles as Java 1.3', async () => {
  const suite = await packSuite(
    folderWith({ 'src/Main.java': midlet('Main', 'int enum = 3; System.out.print(enum);') }),
  );
  expect(await outputOf(suite)).toBe('3');
  expect(suite.warnings).toEqual([expect.stringMatching(/as Java 1\.3, because of src\/Main\.java:4: .*'enum'/)]);
});

test('a source that is not under src is pointed out', async () => {
  expect((await problemsOf(folderWith({ 'Main.java': midlet('Main', '') }))).at(-1)).toContain(
    'no Java sources in src',
  );
});

test('errors have their file and line, and checked exceptions are checked', async () => {
  const dir = folderWith({ 'src/my game/Main.java': midlet('Main', 'Thread.sleep(1);') });
  expect(await problemsOf(dir)).toEqual([expect.stringMatching(/^src\/my game\/Main\.java:4: .*InterruptedException/)]);
  expect(await problemsOf(folderWith({ 'src/Main.java': midlet('Main', 'größe();') }))).toEqual([
    'src/Main.java:4: cannot find symbol; symbol: method größe(); location: class Main',
  ]);
});

test('a NetBeans project gives its attributes, character set, libraries and exclusions', async () => {
  const suite = await packSuite(
    folderWith({
      'nbproject/private/private.properties': 'file.reference.code=/home/me/game/code',
      'nbproject/project.properties': [
        // biome-ignore lint/suspicious/noTemplateCurlyInString: This is Ant's reference.
        'src.dir=${file.reference.code}',
        'javac.encoding=Cp1252',
        'file.reference.art=art',
        'file.reference.sign.jar=C:\\\\Users\\\\me\\\\jars\\\\sign.jar',
        'file.reference.home=..',
        // biome-ignore lint/suspicious/noTemplateCurlyInString: These are Ant's references.
        'libs.classpath=${file.reference.art};${file.reference.sign.jar}:${file.reference.home}',
        'filter.excludes=old,old/**',
        'manifest.others=MIDlet-Name: Caf\\u00e9\\nMIDlet-Vendor: Us\\nMIDlet-Version: 2.1\\n',
        'manifest.midlets=MIDlet-1: Gone,,Gone\\nMIDlet-2: Play,/a.png,Main\\n',
        'manifest.jad=Level: 3\\n',
      ].join('\r\n'),
      'code/Main.java': Buffer.from(
        midlet('Main', 'System.out.println("é" + lib.Sign.of(-5) + getAppProperty("Level"));'),
        'latin1',
      ),
      'code/old/Broken.java': 'class {',
      'art/a.png': 'x',
      'jars/sign.jar': await libraryJar(),
    }),
  );
  expect(await outputOf(suite)).toBe('é-13\n');
  expect(suite).toMatchObject({ name: 'Café', version: '2.1' });
  expect(suite.jad).toContain('MIDlet-1: Play, /a.png, Main\r\n');
  expect(pathsIn(suite)).toEqual(['META-INF/MANIFEST.MF', 'Main.class', 'a.png', 'lib/Sign.class']);
  expect(suite.warnings).toEqual([
    "The project's folder .. is left out, because it is outside",
    'The project lists Gone, which is not one of its MIDlets',
  ]);
});

test('an Eclipse project gives its descriptor and character sets', async () => {
  const [before, after] = midlet('Main', 'System.out.println("@");').split('@');
  const suite = await packSuite(
    folderWith({
      '.classpath':
        '<classpath><classpathentry excluding="Old.java" kind="src" path="src"/><classpathentry kind="lib" path="art"/></classpath>',
      '.settings/org.eclipse.core.resources.prefs': 'encoding/<project>=UTF-8\nencoding//src/Main.java=GBK',
      'Application Descriptor': 'MIDlet-Name: Tanks\nMIDlet-Jar-Size: 5\nMIDlet-1: Tanks,,Main',
      'src/Main.java': Buffer.concat([Buffer.from(before), Buffer.from('ccb9bfcb', 'hex'), Buffer.from(after)]),
      'src/Old.java': 'class {',
      'res/map.bin': 'x',
      'art/tank.bin': 'x',
    }),
  );
  expect(await outputOf(suite)).toBe('坦克\n');
  expect(suite.jad.match(/Jar-Size: \d+/g)).toEqual([`Jar-Size: ${suite.jar.length}`]);
  expect(pathsIn(suite)).toEqual(['META-INF/MANIFEST.MF', 'Main.class', 'map.bin', 'tank.bin']);
});

test("a Wireless Toolkit project's JAD overrides its manifest, and a copy of the API is not packed", async () => {
  const suite = await packSuite(
    folderWith({
      'bin/MANIFEST.MF': 'MIDlet-Name: Dice\nMIDlet-1: Dice, , Main\nSides: 6\nMIDlet-Version: 1.0',
      'bin/Dice.jad': 'Sides: 20',
      'lib/midpapi20.jar': await apiJar(builtInProfile('wtk-color')),
      'src/Main.java': Buffer.from(
        midlet('Main', 'System.out.println(getAppProperty("Sides"));', '// Würfel'),
        'latin1',
      ),
    }),
  );
  expect(await outputOf(suite)).toBe('20\n');
  expect(pathsIn(suite)).toEqual(['META-INF/MANIFEST.MF', 'Main.class']);
});

test('text in an unknown character set is refused until the set is given', async () => {
  const dir = folderWith({ 'src/Main.java': Buffer.from(midlet('Main', 'System.out.println("//ü");'), 'latin1') });
  expect(await problemsOf(dir)).toEqual([expect.stringMatching(/^src\/Main\.java:4: it is not UTF-8 text.*--charset/)]);
  expect(await outputOf(await packSuite(dir, { charset: 'ISO8859_1' }))).toBe('//ü\n');
});

test('the no-break spaces of a copied listing are spaces, except in literals', async () => {
  const body = 'System.out.println("a b" + \' \' + """\n"c d""");'.replaceAll(' ', '\u00a0');
  const dir = folderWith({ 'src/Main.java': midlet('Main', body) });
  expect(await outputOf(await packSuite(dir))).toBe('a\u00a0b\u00a0"c\u00a0d\n');
});

describe('for a real phone', () => {
  test('the classes are preverified, and the attributes ask for no more than the phone has', async () => {
    const body =
      'for (int enum = 0; enum < 2; enum++) try { System.out.print("n" + enum); } finally { System.out.println(); }';
    const files = { 'src/Main.java': midlet('Main', body), 'manifest.mf': 'MicroEdition-Profile: MIDP-2.1' };
    const dir = folderWith(files);
    const suite = await packSuite(dir, on('nokia-3410'));
    const main = Buffer.from(unzipSync(suite.jar)['Main.class']);
    expect([main.readUInt16BE(6), main.includes('\x08StackMap')]).toEqual([45, true]);
    expect(suite.runsOnPhone).toBe(true);
    expect(suite.jad).toMatch(/MIDP-1\.0\r\n/);
    expect(suite.jad).toMatch(/CLDC-1\.0\r\n/);
    expect(await outputOf(dir, { device: 'nokia-3410' })).toBe('n0\nn1\n');
  });

  test.each([
    ['an API that it lacks', 'new javax.microedition.lcdui.game.LayerManager();', /^src\/Main\.java:4: .*lcdui\.game/],
    ['floating point on CLDC 1.0', 'int n = hashCode(); n *= 1.5f;', /^Main\.startApp uses float or double/],
    ['a class literal on CLDC 1.0', 'System.out.print(Main.class);', /^Main needs NoClassDefFoundError.*\.class$/],
    ['the class of a primitive type', 'System.out.print(int.class);', /^Main uses .* int\.class/],
  ])('%s is refused', async (_, body, problem) => {
    const [first] = await problemsOf(folderWith({ 'src/Main.java': midlet('Main', body) }), on('nokia-3410'));
    expect(first).toMatch(problem);
  });

  test('a MIDlet that the phone could not construct is refused', async () => {
    const dir = folderWith({
      'src/A.java': midlet('A', '').replace('public class', 'class'),
      'src/B.java': midlet('B', '').replace('MIDlet {', 'MIDlet { B() {}'),
      'src/C.java': midlet('C', ''),
    });
    expect(await problemsOf(dir, on('nokia-6300'))).toEqual([
      expect.stringContaining('launch A only if it is public'),
      expect.stringContaining('launch B only if it is public'),
    ]);
  });

  test('a resource that is named in the wrong case is pointed out', async () => {
    const body = 'getClass().getResourceAsStream("/Map.bin"); getClass().getResourceAsStream("/Art.bin");';
    const dir = folderWith({ 'src/Main.java': midlet('Main', body), 'res/map.bin': 'x', 'res/Art.bin': 'x' });
    expect((await packSuite(dir, on('nokia-6300'))).warnings).toEqual([
      'A phone would not find /Map.bin, because the file is named /map.bin',
    ]);
  });

  test('a JAR that is too large for the phone is said not to run there', async () => {
    const dir = folderWith({ 'src/Main.java': midlet('Main', ''), 'res/noise': randomBytes(50 * 1024) });
    const { jar, runsOnPhone, phoneNote } = await packSuite(dir, on('nokia-3410'));
    expect(runsOnPhone).toBe(false);
    expect(phoneNote).toContain(`it has ${jar.length} bytes, and that phone installs at most 51200`);
  });

  test('a library that the phone would refuse is named', async () => {
    const jar = unzipSync(await libraryJar());
    // Its version becomes that of Java 1.3.
    jar['lib/Sign.class'][7] = 47;
    const dir = folderWith({ 'src/Main.java': midlet('Main', 'lib.Sign.of(1);'), 'lib/sign.jar': zipSync(jar) });
    expect(await problemsOf(dir, on('nokia-6300'))).toEqual([
      expect.stringMatching(/^sign\.jar: lib\.Sign is not preverified/),
    ]);
  });
});
