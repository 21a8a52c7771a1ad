/** The public API for debuggers. It is apart from `index.ts`, so that a host loads it only to debug. */

export { ACCESS } from './jvm/classfile/class-file.ts';
export { dotted, kindOf, splitMethodDescriptor } from './jvm/classfile/descriptors.ts';
export { type DebugEvent, Debuggee, type DebugListener } from './jvm/debug/debuggee.ts';
export { framesOf, type Location, type StackFrame, variablesIn } from './jvm/debug/frames.ts';
export type { StepOptions } from './jvm/debug/step.ts';
export { codeOf, stopOffsetsOf } from './jvm/debug/stops.ts';
export { type DebugValue, readField, writeField } from './jvm/debug/values.ts';
export type { Field, JavaClass } from './jvm/linking/java-class.ts';
export type { Method } from './jvm/linking/method.ts';
export type { JavaArray, JavaObject, Reference } from './jvm/objects.ts';
export type { GreenThread } from './jvm/threads/green-thread.ts';
export { scriptPathOf } from './script/format.ts';
