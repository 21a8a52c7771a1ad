/** Names the features of the Java language, later than any phone's, that a class file shows signs of. */
import { apiTitleOf } from '../classlib/apis.ts';
import { modernJava } from '../classlib/modern-java/manifest.ts';
import { type ClassFile, hasInterfaceCode, INTERFACE_CODE, VERSIONS } from '../jvm/classfile/class-file.ts';

/**
 * What compilers refer to for each feature: a class or a member, in the notation of a run's report. Modern Java has
 * everything that matches, so that a message never recommends it for what it lacks too.
 */
const SIGNS = {
  concatenation: /^java\/lang\/(StringBuilder$|invoke\/StringConcatFactory\b)/,
  boxing:
    /^java\/lang\/(Number($|\.\w+Value\()|(Boolean|Byte|Character|Short|Integer|Long|Float|Double)\.valueOf\([A-Z]\))/,
  enums: /^java\/lang\/Enum$/,
  forEach: /^java\/(lang\/Iterable|util\/Iterator)$|^java\/(lang\/Iterable|util\/Vector|util\/Stack)\.iterator\(/,
  lambdas: /^java\/lang\/invoke\/LambdaMetafactory\b/,
  interfaceCode: new RegExp(`^${INTERFACE_CODE}$`),
  assertions: /^java\/lang\/(AssertionError$|Class\.desiredAssertionStatus\()/,
  resources: /^java\/(lang\/AutoCloseable|io\/Closeable)\b|^java\/lang\/Throwable\.addSuppressed\(/,
  nullChecks: /^java\/util\/Objects\.requireNonNull\(Ljava\/lang\/Object;\)/,
  records: /^java\/lang\/(Record|runtime\/ObjectMethods)\b/,
  patterns: /^java\/lang\/(MatchException|runtime\/SwitchBootstraps)\b/,
};

export type ModernFeature = keyof typeof SIGNS;

const FEATURES = Object.keys(SIGNS) as ModernFeature[];

/** The feature that would need a class or member which a run found missing. */
export function modernFeatureNeeding(member: string): ModernFeature | null {
  return FEATURES.find((feature) => SIGNS[feature].test(member)) ?? null;
}

/** The title of the API that a missing class or member belongs to. Modern Java adds members to CLDC's classes. */
export function apiTitleOfMissing(member: string): string | undefined {
  return modernFeatureNeeding(member) ? modernJava.title : apiTitleOf(member.replaceAll('.', '/'));
}

/** Features that leave no sign, such as generics, varargs and `switch` on strings, run on any handset. */
export function modernFeaturesOf(file: ClassFile): ModernFeature[] {
  if (file.version < VERSIONS.java5) return [];
  const { classes, members } = file.pool.names();
  const texts = [...classes, ...members.map(({ className, name, descriptor }) => `${className}.${name}${descriptor}`)];
  if (hasInterfaceCode(file)) texts.push(INTERFACE_CODE);
  return FEATURES.filter((feature) => texts.some((text) => SIGNS[feature].test(text)));
}
