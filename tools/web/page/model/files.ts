import { MAX_FILE_BYTES } from '../../../../runtime/index.ts';
import { defineMessages } from '../language.ts';
import { saveFile } from './save-file.ts';

const MAX_MB = MAX_FILE_BYTES / 2 ** 20;

const messages = defineMessages(
  { tooLarge: `It is larger than ${MAX_MB} MB` },
  { 'zh-CN': { tooLarge: `文件超过了 ${MAX_MB} MB` } },
);

/** Reads saves, a state, a handset or a recording. */
export async function readJamjarFile(file: File): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) throw new Error(messages().tooLarge);
  return new Uint8Array(await file.arrayBuffer());
}

/** Hands bytes from the Worker to the browser's downloads. There are none if the phone is off. */
export function saveBytes(bytes: Uint8Array | null, name: string, type = 'application/octet-stream'): void {
  if (bytes) saveFile(new File([bytes.slice()], name, { type }));
}

/** A file's name with the local date and time in it, so that it does not replace an earlier one. */
export function datedName(stem: string, extension: string): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `${stem} ${local.slice(0, 10)} ${local.slice(11, 19).replaceAll(':', '.')}.${extension}`;
}
