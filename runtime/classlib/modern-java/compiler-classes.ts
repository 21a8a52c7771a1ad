/** The classes that compilers look up or name in class files, and that do little or nothing when a suite runs. */
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception } from '../../jvm/binding/helpers.ts';
import type { Throwable } from '../../jvm/threads/throwables.ts';

const LINKING = 'MethodHandles$Lookup caller, String name, MethodType type';

function refuse(): never {
  throw exception('java/lang/UnsupportedOperationException', 'Only invokedynamic can use this method');
}

/** `call-sites/` does the work of these methods when it links an `invokedynamic`. */
function bootstraps(className: string, ...signatures: string[]) {
  const bodies = Object.fromEntries(signatures.map((signature) => [`static ${signature}`, refuse]));
  return javaClass(className, { modifier: 'final' }).methods(bodies);
}

const annotation = (name: string) => javaInterface(`java/lang/${name}`, { implements: ['Annotation'] });

export const compilerClasses = [
  javaInterface('java/io/Serializable'),
  javaInterface('java/lang/Comparable').abstract('int compareTo(Object other)'),
  javaClass('java/lang/Record', { modifier: 'abstract' }).methods({ 'protected new()': () => {} }),
  javaClass<Throwable>('java/lang/MatchException', { extends: 'RuntimeException', modifier: 'final' }).methods({
    'new(String? message, Throwable? cause)': (self, message) => {
      self.message = message;
    },
  }),

  javaInterface('java/lang/annotation/Annotation'),
  ...['Deprecated', 'FunctionalInterface', 'Override', 'SafeVarargs'].map(annotation),
  annotation('SuppressWarnings').abstract('String[] value()'),

  ...['CallSite', 'MethodHandle', 'MethodHandles', 'MethodHandles$Lookup'].map((name) =>
    javaClass(`java/lang/invoke/${name}`),
  ),
  javaInterface('java/lang/invoke/TypeDescriptor'),
  javaClass('java/lang/invoke/MethodType', { implements: ['TypeDescriptor'] }),
  bootstraps(
    'java/lang/invoke/LambdaMetafactory',
    `CallSite metafactory(${LINKING}, MethodType erased, MethodHandle target, MethodType declared)`,
    `CallSite altMetafactory(${LINKING}, Object[] args)`,
  ),
  // A class with a serializable lambda has a method that reads one of these. Nothing makes one.
  javaClass('java/lang/invoke/SerializedLambda', { modifier: 'abstract' }).abstract(
    'Object getCapturedArg(int index)',
    'int getImplMethodKind()',
    ...['Class', 'MethodName', 'MethodSignature'].flatMap((part) => [
      `String getFunctionalInterface${part}()`,
      `String getImpl${part}()`,
    ]),
  ),
  bootstraps(
    'java/lang/invoke/StringConcatFactory',
    `CallSite makeConcat(${LINKING})`,
    `CallSite makeConcatWithConstants(${LINKING}, String recipe, Object[] constants)`,
  ),
  bootstraps(
    'java/lang/runtime/ObjectMethods',
    'Object bootstrap(MethodHandles$Lookup caller, String name, TypeDescriptor type, Class record, String names, MethodHandle[] getters)',
  ),
  bootstraps('java/lang/constant/ClassDesc', 'ClassDesc of(String name)'),
  bootstraps('java/lang/Enum$EnumDesc', 'Enum$EnumDesc of(ClassDesc type, String name)'),
  bootstraps(
    'java/lang/invoke/ConstantBootstraps',
    'Object invoke(MethodHandles$Lookup caller, String name, Class type, MethodHandle handle, Object[] args)',
  ),
  bootstraps(
    'java/lang/runtime/SwitchBootstraps',
    `CallSite enumSwitch(${LINKING}, Object[] args)`,
    `CallSite typeSwitch(${LINKING}, Object[] args)`,
  ),
];
