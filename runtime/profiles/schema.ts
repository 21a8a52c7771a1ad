import * as v from 'valibot';
import { MANIFESTS } from '../classlib/index.ts';
import { baseProfileSchema, described } from '../kernel/profile.ts';

const OPTIONAL_APIS = MANIFESTS.flatMap(({ id, isCore }) => (isCore ? [] : id));

export const profileSchema = v.strictObject({
  ...baseProfileSchema.entries,
  apis: v.optional(
    described('The APIs that it has besides CLDC and MIDP. The default is all.', v.array(v.picklist(OPTIONAL_APIS))),
    OPTIONAL_APIS,
  ),
});
