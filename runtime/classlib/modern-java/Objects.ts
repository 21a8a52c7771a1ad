import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception } from '../../jvm/binding/helpers.ts';
import { textOf } from '../cldc/lang/text.ts';
import { equalsOf, hashOf } from '../cldc/util/equality.ts';

export const objectsClass = javaClass('java/util/Objects', { modifier: 'final' }).methods({
  'static Object requireNonNull(Object object)': (object) => object,
  'static Object requireNonNull(Object? object, String? message)': (object, message) => {
    if (object === null) throw exception('NullPointerException', message);
    return object;
  },
  'static boolean equals(Object? a, Object? b)': (a, b) => a === b || equalsOf(a)(a, b),
  'static int hashCode(Object? object)': (object) => (object === null ? 0 : hashOf(object)),
  'static String toString(Object? object)': textOf,
});
