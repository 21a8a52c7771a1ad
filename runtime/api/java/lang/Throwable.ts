/** The root of the exceptions that the class library throws. `name` is the full name of the Java class. */
export class Throwable extends Error {
  override name = 'java.lang.Throwable';

  getMessage(): string | null {
    return this.message === '' ? null : this.message;
  }
}
