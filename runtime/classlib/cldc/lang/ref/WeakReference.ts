import { javaClass } from '../../../../jvm/binding/declaration.ts';
import type { WeakReference } from '../../../../jvm/memory/marker.ts';

/** The collector knows `referent` by name: it does not follow it, and clears it when nothing else leads there. */
export const referenceClass = javaClass<WeakReference>('java/lang/ref/Reference', { modifier: 'abstract' })
  .state({ referent: null })
  .methods({
    'Object? get()': (self) => self.referent,
    'void clear()': (self) => {
      self.referent = null;
    },
  });

export const weakReferenceClass = javaClass<WeakReference>('java/lang/ref/WeakReference', {
  extends: 'Reference',
}).methods({
  'new(Object? ref)': (self, referent) => {
    self.referent = referent;
  },
});
