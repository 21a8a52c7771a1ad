/** What a Java compiler needs to know of a class. Names, descriptors and flags are as in a class file. */
export interface ClassOutline {
  readonly name: string;
  readonly access: number;
  /** The superclass, and then the interfaces. */
  readonly supertypes: readonly string[];
  readonly fields: readonly FieldOutline[];
  readonly methods: readonly MethodOutline[];
  /** Its type parameters, if it is generic. */
  readonly signature?: string | null;
}

export interface MemberOutline {
  readonly access: number;
  readonly name: string;
  readonly descriptor: string;
}

export interface FieldOutline extends MemberOutline {
  readonly constant?: number | bigint | string;
}

export interface MethodOutline extends MemberOutline {
  readonly parameterNames: readonly (string | undefined)[];
  readonly exceptions: readonly string[];
  readonly signature?: string | null;
}
