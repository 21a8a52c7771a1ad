/** Finds every name that a state can hold, in the runtime's types and in its registries. */
import { join } from 'node:path';
import ts from 'typescript';
import { continuationNames } from '../../../runtime/api/core/flow.ts';
import { loadApi } from '../../../runtime/classlib/apis.ts';
import { MANIFESTS } from '../../../runtime/classlib/index.ts';
import '../../../runtime/index.ts';
import { apiPrototypesOf, SLOTS } from '../../../runtime/jvm/snapshot/nodes.ts';
import { PORT_CALLS } from '../../../runtime/script/protocol.ts';
import { PACKAGE_DIR } from '../../../tools/cli/package-files.ts';
import { TypeWalker } from './describe-types.ts';
import { CONTINUATIONS } from './schema.ts';

const ROOT_TYPES = ['StoredRun', 'MachineState', 'StoredFrame', 'ScriptSnapshot'];
const BUILT_IN_FIELDS = ['javaClass', 'mark', 'monitor', 'peer'];
/** A state has these in storage's own format. */
const NOT_STORED_PARTS = ['RecordSystem', 'CardSystem', 'ApiDataSystem'];
/** Only TypeScript suites use most of these, and their states hold the library's code along with its data. */
const SANDBOX_ONLY = /runtime\/api\/java\//;

/** The schema's file for what a source file declares. */
function partOf(file) {
  const [, api] = /\/classlib\/([^/]+)\//.exec(file) ?? [];
  const [, library] = /\/api\/(?:javax\/microedition\/|com\/)?([^/]+)\//.exec(file) ?? [];
  return api ?? (library ? `api-${library}` : /\/runtime\/([^/.]+)/.exec(file.slice(PACKAGE_DIR.length - 1))[1]);
}

/** Returns entries as `schema.ts` describes them. */
export async function readCode() {
  const apis = await Promise.all(MANIFESTS.map(loadApi));
  const declarations = apis.flatMap((api) => api.declarations);
  const program = createProgram();
  const checker = program.getTypeChecker();
  const walker = new TypeWalker(checker);
  const entries = [];
  const add = (type, owner, field, kinds, part) => entries.push({ type, owner, field, kinds, part });
  const storedNames = new Map(Array.from(apiPrototypesOf(declarations), ([name, prototype]) => [prototype, name]));
  const bound = new Set(declarations.map(({ apiClass }) => apiClass?.prototype));
  const unlisted = new Set(continuationNames());
  const javaKinds = new Map();

  function visitCall(call, file) {
    const [first] = call.arguments;
    const name = first && ts.isStringLiteralLike(first) ? first.text : undefined;
    const callee = call.expression.text;
    if (callee === 'slot' && !SANDBOX_ONLY.test(file)) {
      const state = checker.getTypeAtLocation(call).getCallSignatures()[0].getReturnType();
      add('record', SLOTS, name, [...walker.kindsOf(state, `slot/${name}`, file), 'undefined'], partOf(file));
    } else if (callee === 'continuation') {
      const [state] = checker.getTypeArguments(checker.getTypeAtLocation(call));
      const kinds = walker.kindsOf(state, `state/${name ?? first.getText().replace(/[^\w.]/g, '')}`, file);
      if (unlisted.delete(name)) add(CONTINUATIONS, name, '', kinds, partOf(file));
    } else if (
      callee &&
      file.includes('/classlib/') &&
      checker.getTypeAtLocation(call).symbol?.name === 'JavaOnlyClass'
    ) {
      // This is `javaClass`, or an API's own wrapper of it, which takes the class's whole or simple name.
      const [self] = checker.getTypeArguments(checker.getTypeAtLocation(call));
      const className = checker.getTypeAtLocation(first).value;
      for (const [field, kinds] of walker.fieldsOf(self, walker.nameOf(self) ?? className, file)) {
        javaKinds.set(`${partOf(file)} ${className?.split('/').at(-1)}.${field}`, kinds);
      }
    }
  }

  function visitClass(node, file) {
    const type = checker.getTypeAtLocation(node);
    const state = type.getProperty('state');
    if (state && file.includes('/runtime/system/') && !NOT_STORED_PARTS.includes(node.name.text)) {
      walker.kindsOf(checker.getTypeOfSymbol(state), node.name.text, file);
    }
    for (const [prototype, owner] of storedNames) {
      if (prototype.constructor.name !== node.name.text || !/\/runtime\/(api|classlib)\//.test(file)) continue;
      if (SANDBOX_ONLY.test(file) && !bound.has(prototype)) continue;
      if (prototype instanceof Error) continue;
      const supertypes = [...storedNames].flatMap(([other, name]) =>
        Object.prototype.isPrototypeOf.call(other, prototype) ? name : [],
      );
      add('api', owner, '', supertypes, partOf(file));
      for (const [field, kinds] of walker.fieldsOf(type, owner, file)) add('api', owner, field, kinds, partOf(file));
    }
  }

  function visitType(node, file) {
    const type = checker.getTypeAtLocation(node);
    const isResource = type.getProperty('heapBytes') && type.getProperty('kind');
    if (isResource || ROOT_TYPES.includes(node.name.text)) walker.kindsOf(type, node.name.text, file);
    if (node.name.text !== 'GuestEntries') return;
    for (const { name } of type.getProperties()) add('guest-entry', name, '', [], 'script');
  }

  for (const source of program.getSourceFiles().toSorted((a, b) => (a.fileName < b.fileName ? -1 : 1))) {
    const file = source.fileName;
    if (!file.startsWith(join(PACKAGE_DIR, 'runtime'))) continue;
    const visit = (node) => {
      if (ts.isCallExpression(node)) visitCall(node, file);
      else if (ts.isClassDeclaration(node) && node.name) visitClass(node, file);
      else if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) visitType(node, file);
      ts.forEachChild(node, visit);
    };
    visit(source);
  }

  for (const name of unlisted) add(CONTINUATIONS, name, '', [], 'computed-names');
  for (const [label, { file, fields }] of walker.records) {
    for (const [field, kinds] of fields) add('record', label, field, kinds, partOf(file));
  }
  for (const { manifest, declarations: classes } of apis) {
    for (const { name, hiddenFields, visibleFields } of classes) {
      const fields = [...Object.keys(hiddenFields), ...visibleFields.map((text) => text.split(' ').at(-1))];
      if (fields.length > 0 || name.startsWith('jamjar/')) add('object', name, '', [], manifest.id);
      for (const field of fields) {
        const kinds = javaKinds.get(`${manifest.id} ${name.split('/').at(-1)}.${field}`) ?? [
          typeof hiddenFields[field] === 'number' ? 'number' : 'unknown',
        ];
        add('object', name, field, kinds, manifest.id);
      }
    }
  }
  const declared = new Set([
    ...BUILT_IN_FIELDS,
    ...entries.flatMap(({ type, field }) => (type === 'object' ? field : [])),
  ]);
  const undeclared = [...javaKinds.keys()].filter((key) => !declared.has(key.split('.').at(-1)));
  if (undeclared.length > 0) throw new Error(`States would lose ${undeclared.join(', ')}. Declare each with \`state\``);
  for (const { port, method, takes, gives = 'value', isQueued } of PORT_CALLS) {
    add('port', `${port}.${method}`, '', [`(${takes})${isQueued ? 'queued' : gives}`], 'script');
  }
  return entries;
}

function createProgram() {
  const folder = join(PACKAGE_DIR, 'runtime');
  const { config } = ts.readConfigFile(join(folder, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  return ts.createProgram(fileNames, options);
}
