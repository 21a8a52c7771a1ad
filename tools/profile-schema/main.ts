/** Writes the JSON Schema with which editors check and complete handset profiles. */
import { writeFileSync } from 'node:fs';
import { profileJsonSchema } from './json-schema.ts';

writeFileSync(
  new URL('../../devices/profile.schema.json', import.meta.url),
  JSON.stringify(profileJsonSchema(), null, 2),
);
