import { apiTitleOf, loadApi, loadApis } from '../../runtime/classlib/apis.ts';
import { MANIFESTS } from '../../runtime/classlib/index.ts';
import { ClassCatalog } from '../../runtime/jvm/binding/class-catalog.ts';
import { javaClass } from '../../runtime/jvm/binding/declaration.ts';
import { parseSignature } from '../../runtime/jvm/binding/signature.ts';
import { builtInProfile, DEFAULT_PROFILE } from '../../runtime/profiles/built-in.ts';

const loadCore = () => Promise.all(MANIFESTS.filter(({ isCore }) => isCore).map(loadApi));

describe.each(MANIFESTS)('the API $id', (manifest) => {
  test('names only its own classes and those of CLDC and MIDP', async () => {
    const catalog = new ClassCatalog([...(await loadCore()), ...(manifest.isCore ? [] : [await loadApi(manifest)])]);
    const named = catalog.declarations.flatMap((declaration) => [
      ...catalog.supertypesOf(declaration),
      ...catalog.membersOf(declaration).flatMap(({ descriptor }) => descriptor.match(/(?<=L)[^;]+/g) ?? []),
    ]);
    expect(named).toContain('java/lang/String');
    expect(named.filter((name) => !catalog.declarationOf(name))).toEqual([]);
  });

  test('names only real methods in `grows`', async () => {
    const { declarations } = await loadApi(manifest);
    const methods = declarations.flatMap(({ members }) => [...members.keys()].map((text) => parseSignature(text).name));
    expect(methods).toEqual(expect.arrayContaining(declarations.flatMap(({ info }) => info.grows ?? [])));
  });

  test('has a prefix for each class, and an opener if it has schemes', async () => {
    const { declarations, open } = await loadApi(manifest);
    const visible = declarations.filter(({ name, isExtension }) => !isExtension && !name.startsWith('jamjar/'));
    const isOwn = ({ name }) => manifest.prefixes.some((prefix) => name.startsWith(prefix));
    // Two APIs may list the same class by its full name, and then either title is right.
    const isTitled = ({ name }) => manifest.prefixes.includes(name) || apiTitleOf(name) === manifest.title;
    expect(visible.filter((each) => !isOwn(each) || !isTitled(each)).map(({ name }) => name)).toEqual([]);
    expect(open !== undefined).toBe(manifest.schemes !== undefined);
  });
});

describe('a simple name in a signature', () => {
  async function descriptorIn(declaration, ...others) {
    const own = { manifest: { id: 'own' }, declarations: [declaration, ...others] };
    const siemens = await loadApi(MANIFESTS.find(({ id }) => id === 'siemens'));
    return new ClassCatalog([...(await loadCore()), siemens, own]).membersOf(declaration)[0].descriptor;
  }
  const taking = (type, info) => javaClass('a/User', info).abstract(`void take(${type})`);

  test.each([
    ["its own package's class, although another API has one", 'Light[]', 'a/Light', '([La/Light;)V'],
    ["its own package's class, although MIDP has one", 'Image', 'a/Image', '(La/Image;)V'],
    ["MIDP's class, before one elsewhere in its API", 'Image', 'b/Image', '(Ljavax/microedition/lcdui/Image;)V'],
    ['a class elsewhere in its API', 'Light', 'b/Light', '(Lb/Light;)V'],
  ])('finds %s', async (_, type, other, expected) => {
    expect(await descriptorIn(taking(type), javaClass(other))).toBe(expected);
  });

  test('finds an import first', async () => {
    const user = taking('Light', { imports: ['com/siemens/mp/game/Light'] });
    expect(await descriptorIn(user, javaClass('a/Light'))).toBe('(Lcom/siemens/mp/game/Light;)V');
  });

  test("does not find another API's class", async () => {
    await expect(descriptorIn(taking('Light'))).rejects.toThrow('a/User names Light');
  });
});

describe('a large API', () => {
  async function isLoaded(path, text, profile = DEFAULT_PROFILE) {
    const bytes = Uint8Array.of(0xca, 0xfe, 0xba, 0xbe, 0xe0, ...new TextEncoder().encode(text));
    return (await loadApis(profile, new Map([[path, bytes]]))).some(({ manifest }) => manifest.id === 'nokia-touch');
  }

  test('is loaded for a class that refers to it, or that may look it up', async () => {
    expect(await isLoaded('A.class', 'com/nokia/mid/ui/gestures/GestureEvent')).toBe(true);
    expect(await isLoaded('A.class', 'com.nokia.mid.ui.CategoryBar')).toBe(true);
  });

  test('is not loaded for other suites, or on a handset that lacks it', async () => {
    expect(await isLoaded('A.class', 'com/nokia/mid/ui/FullCanvas')).toBe(false);
    expect(await isLoaded('notes.txt', 'com/nokia/mid/ui/CategoryBar')).toBe(false);
    expect(await isLoaded('A.class', 'com/nokia/mid/ui/CategoryBar', builtInProfile('nokia-7210'))).toBe(false);
  });
});
