import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import { profileSchema } from '../../runtime/index.ts';

/** What devices/profile.schema.json should hold. */
export function profileJsonSchema(): JsonSchema {
  return { title: 'Jamjar handset profile', ...toJsonSchema(profileSchema) };
}
