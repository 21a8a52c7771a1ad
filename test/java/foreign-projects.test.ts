/** A downloaded project must not run code on this computer, or put the user's own files into its JAR. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { packSuite } from 'jamjar';
import { javaFolders, midlet, pathsIn, problemsOf } from './projects.ts';

const folderWith = javaFolders();
const MAIN = { 'src/Main.java': midlet('Main', '') };
const SECRETS = zipSync({ 'secret.txt': strToU8('secret') });
const netBeans = (...libraries) => ({ 'nbproject/project.properties': `libs.classpath=${libraries.join(':')}` });
const ONLY_MAIN = ['META-INF/MANIFEST.MF', 'Main.class'];

function link(dir, path, target) {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  symlinkSync(join(dir, target), join(dir, path));
}

test("a library's compiler plug-in does not run", async () => {
  const trace = join(folderWith({ empty: '' }), 'ran');
  const work = folderWith({
    'Spy.java': `public class Spy implements com.sun.source.util.Plugin {
      public Spy() throws Exception { new java.io.File(${JSON.stringify(trace)}).createNewFile(); }
      public String getName() { return "Spy"; }
      public void init(com.sun.source.util.JavacTask task, String... args) {}
    }`,
  });
  execFileSync('javac', ['-J-XX:TieredStopAtLevel=1', 'Spy.java'], { cwd: work });
  const library = zipSync({
    'Spy.class': readFileSync(join(work, 'Spy.class')),
    'META-INF/services/com.sun.source.util.Plugin': strToU8('Spy\n'),
  });
  await packSuite(folderWith({ ...MAIN, 'lib/spy.jar': library }));
  expect(existsSync(trace)).toBe(false);
});

test('a library outside the project is left out, unless lib has one of its name', async () => {
  const dir = folderWith({
    ...MAIN,
    ...netBeans('../own.jar', '../art.jar'),
    '../own.jar': SECRETS,
    'lib/art.jar': zipSync({ 'art.txt': strToU8('art') }),
  });
  const suite = await packSuite(dir);
  expect(pathsIn(suite)).toEqual([...ONLY_MAIN, 'art.txt']);
  expect(suite.warnings).toEqual([expect.stringMatching(/library \.\.\/own\.jar is left out, because it is outside/)]);
});

test.each([
  ['res', '../own', {}],
  ['lib/own.zip', '../own.zip', netBeans('elsewhere/own.zip')],
  ['nbproject/project.properties', '../own/a.jad', {}],
  ['.classpath', '../own/a.jad', {}],
  ['bin', '../own', {}],
])('a link at %s is not followed', async (path, target, files) => {
  const dir = folderWith({ ...MAIN, ...files, '../own.zip': SECRETS, '../own/a.jad': 'Key: secret' });
  link(dir, path, target);
  expect(await problemsOf(dir)).toEqual([`${path}: links are not packed. Copy the file here`]);
});

test("hidden folders, signing keys, the IDE's files and earlier output stay out of the JAR", async () => {
  const others = ['.git/config', 'nbproject/private/private.xml', 'dist/demo.jar', 'my.JKS', 'src/Main.java.bak'];
  const suite = await packSuite(
    folderWith({ ...MAIN, ...netBeans('.git', '.'), ...Object.fromEntries(others.map((path) => [path, 'secret'])) }),
  );
  expect(pathsIn(suite)).toEqual(ONLY_MAIN);
  expect(suite.warnings).toEqual([
    "The project's folder .git is left out, because it is hidden",
    'my.JKS is left out, because it is a key store',
  ]);
});
