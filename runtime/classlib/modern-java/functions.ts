import { javaInterface } from '../../jvm/binding/declaration.ts';

/** The commonest types of lambdas. Each has only its abstract method. */
export const functionInterfaces = Object.entries({
  BiConsumer: 'void accept(Object? first, Object? second)',
  BiFunction: 'Object? apply(Object? first, Object? second)',
  Consumer: 'void accept(Object? value)',
  Function: 'Object? apply(Object? value)',
  Predicate: 'boolean test(Object? value)',
  Supplier: 'Object? get()',
}).map(([name, method]) => javaInterface(`java/util/function/${name}`).abstract(method));
