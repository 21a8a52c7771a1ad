import { unzipSync } from 'fflate';
import { builtInProfile, packSuite } from 'jamjar';
import { suiteFolders } from '../pack/suite-folder.ts';

/** Returns a function that writes a project with only the given files. */
export function javaFolders() {
  const anyFolder = suiteFolders();
  return (files) => anyFolder({ 'suite.json': null, 'src/main.ts': null, ...files }, 'Demo');
}

export const on = (id) => ({ profile: builtInProfile(id) });
export const problemsOf = (...args) =>
  packSuite(...args).then(
    () => [],
    (error) => error.problems,
  );
export const pathsIn = ({ jar }) => Object.keys(unzipSync(jar)).sort();

export const midlet = (name, body, before = '') => `${before}
import java.util.*; import javax.microedition.lcdui.*; import javax.microedition.midlet.*;
public class ${name} extends MIDlet {
  protected void startApp() { ${body} }
  protected void pauseApp() {}
  protected void destroyApp(boolean unconditional) {}
}`;
