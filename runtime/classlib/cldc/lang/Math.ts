import { javaClass } from '../../../jvm/binding/declaration.ts';
import { cos, sin, tan } from '../../../kernel/trigonometry.ts';

export const mathClass = javaClass('java/lang/Math', { modifier: 'final' })
  .constants({ 'double E': Math.E, 'double PI': Math.PI })
  .methods({
    'static int abs(int a)': (value) => Math.abs(value) | 0,
    'static long abs(long a)': (value) => (value < 0n ? BigInt.asIntN(64, -value) : value),
    'static float abs(float a)': Math.abs,
    'static double abs(double a)': Math.abs,
    'static int max(int a, int b)': Math.max,
    'static long max(long a, long b)': (a, b) => (a - b > 0n ? a : b),
    'static float max(float a, float b)': Math.max,
    'static double max(double a, double b)': Math.max,
    'static int min(int a, int b)': Math.min,
    'static long min(long a, long b)': (a, b) => (a - b < 0n ? a : b),
    'static float min(float a, float b)': Math.min,
    'static double min(double a, double b)': Math.min,
    'static double ceil(double a)': Math.ceil,
    'static double floor(double a)': Math.floor,
    'static double sqrt(double a)': Math.sqrt,
    'static double sin(double a)': sin,
    'static double cos(double a)': cos,
    'static double tan(double a)': tan,
    // These use the order of operations of Java before version 9. Later versions use a constant, and round differently.
    'static double toDegrees(double angrad)': (radians) => (radians * 180) / Math.PI,
    'static double toRadians(double angdeg)': (degrees) => (degrees / 180) * Math.PI,
  });
