import type { ApiManifest } from '../../jvm/binding/api.ts';

export const sprint: ApiManifest = {
  id: 'sprint',
  title: "Sprint's classes",
  prefixes: ['com/sprintpcs/'],
  classes: () => import('./classes.ts'),
  hiddenBy: 'nokia-ui',
};
