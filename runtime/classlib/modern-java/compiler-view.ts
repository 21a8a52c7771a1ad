/**
 * What a Java compiler must see in the library's class files and the engine does not need: generic types, and a few
 * flags. Signatures are as in The Java Virtual Machine Specification, section 4.7.9.1.
 */

export interface Traits {
  /** Flags to add to the usual ones. */
  readonly access: number;
  /** The `Signature` attribute, if it needs one. */
  readonly signature: string | null;
}

const ACCESS = { bridge: 0x0040, varargs: 0x0080, synthetic: 0x1000, annotation: 0x2000 };
const BOOTSTRAP_WITH_VARARGS = /^\(Ljava\/lang\/invoke\/MethodHandles\$Lookup;.*\[L[^;]+;\)/;
const COMPARABLE = 'java/lang/Comparable';
const OBJECT = 'Ljava/lang/Object;';
const STRING = 'Ljava/lang/String;';
const ENUMERATION = 'Ljava/util/Enumeration';
const ITERATOR = 'Ljava/util/Iterator';

interface Generics {
  /** A letter for each type parameter. */
  readonly parameters?: string;
  /** By name, or by name and descriptor. */
  readonly methods: Readonly<Record<string, string>>;
}

const generic = (parameters: string, methods: Generics['methods']): Generics => ({ parameters, methods });

const GENERICS = new Map(
  Object.entries<Generics>({
    'java/lang/Class': generic('T', { forName: `(${STRING})Ljava/lang/Class<*>;`, newInstance: '()TT;' }),
    [COMPARABLE]: generic('T', { compareTo: '(TT;)I' }),
    'java/lang/Enum': generic('E', {
      'compareTo(Ljava/lang/Enum;)I': '(TE;)I',
      getDeclaringClass: '()Ljava/lang/Class<TE;>;',
      valueOf: `<T:Ljava/lang/Enum<TT;>;>(Ljava/lang/Class<TT;>;${STRING})TT;`,
    }),
    'java/lang/Iterable': generic('T', { iterator: `()${ITERATOR}<TT;>;` }),
    'java/lang/Object': { methods: { getClass: '()Ljava/lang/Class<*>;' } },
    'java/lang/ref/Reference': generic('T', { get: '()TT;' }),
    'java/lang/ref/WeakReference': generic('T', { '<init>': '(TT;)V' }),
    'java/util/Enumeration': generic('E', { nextElement: '()TE;' }),
    'java/util/Hashtable': generic('KV', {
      elements: `()${ENUMERATION}<TV;>;`,
      get: `(${OBJECT})TV;`,
      keys: `()${ENUMERATION}<TK;>;`,
      put: '(TK;TV;)TV;',
      remove: `(${OBJECT})TV;`,
    }),
    'java/util/Iterator': generic('E', { next: '()TE;' }),
    'java/util/Objects': {
      methods: {
        [`requireNonNull(${OBJECT})${OBJECT}`]: `<T:${OBJECT}>(TT;)TT;`,
        [`requireNonNull(${OBJECT}${STRING})${OBJECT}`]: `<T:${OBJECT}>(TT;${STRING})TT;`,
      },
    },
    'java/util/Stack': generic('E', { peek: '()TE;', pop: '()TE;', push: '(TE;)TE;' }),
    'java/util/Vector': generic('E', {
      addElement: '(TE;)V',
      elementAt: '(I)TE;',
      elements: `()${ENUMERATION}<TE;>;`,
      firstElement: '()TE;',
      insertElementAt: '(TE;I)V',
      iterator: `()${ITERATOR}<TE;>;`,
      lastElement: '()TE;',
      setElementAt: '(TE;I)V',
    }),
    'java/util/function/BiConsumer': generic('TU', { accept: '(TT;TU;)V' }),
    'java/util/function/BiFunction': generic('TUR', { apply: '(TT;TU;)TR;' }),
    'java/util/function/Consumer': generic('T', { accept: '(TT;)V' }),
    'java/util/function/Function': generic('TR', { apply: '(TT;)TR;' }),
    'java/util/function/Predicate': generic('T', { test: '(TT;)Z' }),
    'java/util/function/Supplier': generic('T', { get: '()TT;' }),
  }),
);

/** @param supertypes The whole names of its superclass and then its interfaces. */
export function classTraits(name: string, supertypes: readonly string[]): Traits {
  const letters = [...(GENERICS.get(name)?.parameters ?? '')];
  const isGeneric = (type: string): boolean => GENERICS.get(type)?.parameters !== undefined;
  const access = supertypes.includes('java/lang/annotation/Annotation') ? ACCESS.annotation : 0;
  if (letters.length === 0 && !supertypes.includes(COMPARABLE)) return { access, signature: null };
  const bound = name === 'java/lang/Enum' ? 'Ljava/lang/Enum<TE;>;' : OBJECT;
  const declared = letters.length > 0 ? `<${letters.map((letter) => `${letter}:${bound}`).join('')}>` : '';
  // A generic class passes its parameter on to its supertypes. Any other is comparable with its own kind.
  const argument = letters.length > 0 ? `T${letters[0]};` : `L${name};`;
  const inherited = supertypes.map((type) => (isGeneric(type) ? `L${type}<${argument}>;` : `L${type};`));
  return { access, signature: declared + inherited.join('') };
}

export function methodTraits(className: string, name: string, descriptor: string): Traits {
  const isBridge = className !== COMPARABLE && name + descriptor === `compareTo(${OBJECT})I`;
  const access = isBridge
    ? ACCESS.bridge | ACCESS.synthetic
    : BOOTSTRAP_WITH_VARARGS.test(descriptor)
      ? ACCESS.varargs
      : 0;
  const signatures = new Map(Object.entries(GENERICS.get(className)?.methods ?? {}));
  return { access, signature: signatures.get(name + descriptor) ?? signatures.get(name) ?? null };
}
