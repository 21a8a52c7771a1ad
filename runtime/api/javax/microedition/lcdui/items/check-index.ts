import { IndexOutOfBoundsException } from '../../../../java/lang/IndexOutOfBoundsException.ts';

export function checkIndex(index: number, count: number): void {
  if (!(index >= 0 && index < count)) throw new IndexOutOfBoundsException(`Index ${index} is out of range`);
}
