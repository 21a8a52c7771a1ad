import { javaClass } from '../../../jvm/binding/declaration.ts';
import { cos, sin, tan } from '../../../kernel/trigonometry.ts';

export const mathClass = javaClass('java/lang/Math', { modifier: 'final' })
  .constants({ 'double E': Math.E, 'double PI': Math.PI })
  .methods({
    'static int abs(int)': (value) => Math.abs(value) | 0,
    'static long abs(long)': (value) => (value < 0n ? BigInt.asIntN(64, -value) : value),
    'static float abs(float)': Math.abs,
    'static double abs(double)': Math.abs,
    'static int max(int, int)': Math.max,
    'static long max(long, long)': (a, b) => (a - b > 0n ? a : b),
    'static float max(float, float)': Math.max,
    'static double max(double, double)': Math.max,
    'static int min(int, int)': Math.min,
    'static long min(long, long)': (a, b) => (a - b < 0n ? a : b),
    'static float min(float, float)': Math.min,
    'static double min(double, double)': Math.min,
    'static double ceil(double)': Math.ceil,
    'static double floor(double)': Math.floor,
    'static double sqrt(double)': Math.sqrt,
    'static double sin(double)': sin,
    'static double cos(double)': cos,
    'static double tan(double)': tan,
    // These use the order of operations of Java before version 9. Later versions use a constant, and round differently.
    'static double toDegrees(double)': (radians) => (radians * 180) / Math.PI,
    'static double toRadians(double)': (degrees) => (degrees / 180) * Math.PI,
  });
