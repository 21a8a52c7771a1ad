import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { ENTRY_POINTS } from './library.js';
import { publishFolder, ROOT, stagingDir } from './publish.js';

/**
 * MIDP makes its callbacks protected, and TypeScript refuses a protected method that overrides a public one. So the
 * declarations have them protected, which lets an author write either. In the source, the library has to call them.
 */
const CALLBACKS =
  /^( +)(?=(abstract )?((start|pause|destroy)App|key(Pressed|Repeated|Released)|pointer(Pressed|Dragged|Released)|(show|hide)Notify|sizeChanged|traverse(Out)?|get(Min|Pref)Content(Width|Height)|paint)\()/gm;
const HAS_CALLBACKS = /\b(MIDlet|Displayable|Canvas|CustomItem)\.d\.ts$/;

/** Writes dist/types: the declarations of what package.json exports, and of only those files that they refer to. */
export function buildTypes() {
  const staging = stagingDir();
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
  const wanted = new Set(Object.values(ENTRY_POINTS).map((path) => join(ROOT, path)));
  const program = ts.createProgram([...wanted], {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
    rootDir: ROOT,
    outDir: join(staging, 'types'),
    noEmit: false,
    // `npm run types` does the checking.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
  });

  for (const path of wanted) {
    const { diagnostics } = program.emit(program.getSourceFile(path), (output, text) => {
      ts.sys.writeFile(output, HAS_CALLBACKS.test(output) ? text.replace(CALLBACKS, '$1protected ') : text);
      const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
      for (const name of imports) if (name.startsWith('.')) wanted.add(resolve(dirname(path), name));
    });
    const [problem] = diagnostics;
    if (problem) throw new Error(`${path}: ${ts.flattenDiagnosticMessageText(problem.messageText, ' ')}`);
  }
  publishFolder(staging, 'types');
}
