export type LinkErrorClass =
  | 'ClassCircularityError'
  | 'ClassFormatError'
  | 'IncompatibleClassChangeError'
  | 'InstantiationError'
  | 'NoClassDefFoundError'
  | 'NoSuchFieldError'
  | 'NoSuchMethodError'
  | 'VerifyError';

/**
 * A class or member cannot be loaded, found or compiled. Linking runs ahead of execution, so this error is kept until
 * the suite reaches the failing instruction, and only then becomes the Java error that it names.
 */
export class LinkError extends Error {
  /** @param missing The platform class or member that we lack, if that is the cause. */
  constructor(
    readonly javaClassName: LinkErrorClass,
    message: string,
    readonly missing: string | null = null,
  ) {
    super(message);
  }
}

/** Returns `null` instead of throwing a `LinkError`, for a caller that can do without the result. */
export function unlessLinkError<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof LinkError) return null;
    throw error;
  }
}
