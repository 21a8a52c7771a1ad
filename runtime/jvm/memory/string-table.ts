import type { Machine } from '../machine.ts';
import type { JavaString } from '../objects.ts';

/** The mark of an object that no collection visits, counts or frees. */
export const PERMANENT = 0x3fffffff;

/** The interned strings. Literals are permanent; the rest are removed when nothing else refers to them. */
export class StringTable {
  state = new Map<string, JavaString>();

  constructor(private readonly machine: Machine) {}

  /** A literal lives in its class file, so it takes nothing of the heap. */
  literal(value: string): JavaString {
    let string = this.state.get(value);
    if (!string) {
      string = new (this.machine.linker.load('java/lang/String').instanceConstructor)() as JavaString;
      string.value = value;
      this.state.set(value, string);
    }
    string.mark = PERMANENT;
    return string;
  }

  intern(string: JavaString): JavaString {
    const known = this.state.get(string.value);
    if (known) return known;
    this.state.set(string.value, string);
    return string;
  }

  /**
   * The object for a string that comes out of `api/`, which keeps only the text. Phones gave back the object that they
   * were given, and games rely on it: `command.getLabel() == "Exit"`.
   */
  canonical(value: string): JavaString {
    return this.state.get(value) ?? this.intern(this.machine.allocator.newString(value));
  }

  sweep(isLive: (string: JavaString) => boolean): void {
    for (const [value, string] of this.state) if (!isLive(string)) this.state.delete(value);
  }
}
