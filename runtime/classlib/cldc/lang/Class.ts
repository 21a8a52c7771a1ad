import { platform } from '../../../api/core/context.ts';
import { after } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import { dotted } from '../../../jvm/classfile/descriptors.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { initialize } from '../../../jvm/linking/initialization.ts';
import type { JavaClass } from '../../../jvm/linking/java-class.ts';
import { loadByName, newInstance, returnObject } from '../../../jvm/linking/reflection.ts';
import type { ClassMirror } from '../../../jvm/machine.ts';
import { COSTS } from '../../../kernel/costs.ts';
import { newByteStream } from '../io/streams.ts';

export const classClass = javaClass<ClassMirror>('java/lang/Class', { modifier: 'final' })
  .state({ represents: null })
  .methods({
    'static Class forName(String className) throws ClassNotFoundException': (name) => {
      const found = loadByName(name);
      if (isHiddenFromLookup(found)) throw exception('ClassNotFoundException', name);
      return after(initialize(found), returnObject, currentMachine().mirrorOf(found));
    },
    'Object newInstance() throws InstantiationException, IllegalAccessException': (self) =>
      newInstance(self.represents),
    'String getName()': (self) => nameOf(self.represents),
    'String toString()': ({ represents }) => {
      if (represents.declaration?.info.isPrimitive) return nameOf(represents);
      return `${represents.isInterface ? 'interface' : 'class'} ${nameOf(represents)}`;
    },
    'boolean isArray()': (self) => self.represents.isArray,
    'boolean isInterface()': (self) => self.represents.isInterface,
    'boolean isAssignableFrom(Class cls)': (self, other) =>
      (other as ClassMirror).represents.isAssignableTo(self.represents),
    'boolean isInstance(Object? obj)': (self, object) =>
      object !== null && currentMachine().linker.classOf(object).isAssignableTo(self.represents),
    'InputStream? getResourceAsStream(String name)': ({ represents }, name) => {
      const { suite } = platform();
      // Games also omit the slash before a name from the root, often through a library class. Phones found the file.
      const relative = name.startsWith('/') ? null : suite.readResource(represents.packageName + name);
      const bytes = relative ?? suite.readResource(name);
      currentMachine().clock.spend((bytes?.length ?? 0) * COSTS.element);
      return bytes && newByteStream(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length));
    },
  });

function nameOf({ name, declaration }: JavaClass): string {
  return declaration?.info.isPrimitive ? declaration.simpleName : dotted(name);
}

function isHiddenFromLookup({ declaration }: JavaClass): boolean {
  const { library, system } = currentMachine();
  const hiddenBy = declaration && library.apiOf(declaration).manifest.hiddenBy;
  return system.profile.apis.some((id) => id === hiddenBy);
}
