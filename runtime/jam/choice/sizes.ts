import * as v from 'valibot';
import { baseProfileSchema, type Profile } from '../../kernel/profile.ts';

export type Size = Profile['screen'];

/** Reads `176x208`, `176,208` or `176*208`, if a screen can have that size. */
export function parseSize(text: string): Size | undefined {
  const [, width, height] = /^(\d+) *[,x*] *(\d+)$/i.exec(text) ?? [];
  const size = { width: Number(width), height: Number(height) };
  return v.is(baseProfileSchema.entries.screen, size) ? size : undefined;
}

export const formatSize = ({ width, height }: Size): string => `${width}x${height}`;

export const areaOf = ({ width, height }: Size): number => width * height;

export const holds = (outer: Size, inner: Size): boolean => outer.width >= inner.width && outer.height >= inner.height;
