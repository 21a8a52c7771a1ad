// biome-ignore lint/suspicious/noExplicitAny: TypeScript lets a class extend a type parameter only if it takes `any[]`.
export type Extensible<Instance = object> = abstract new (...args: any[]) => Instance;
