import type { Questions } from '../model/questions.ts';

/** Asks the user before a file that holds a location leaves the page. */
export async function mayExport(questions: Questions, contents: { holdsLocation?: boolean } | null): Promise<boolean> {
  if (!contents?.holdsLocation) return true;
  const t = (await import('./messages.ts')).messages();
  const question = { title: t.exportQuestion, text: t.exportRisk, choices: { export: t.export } };
  return (await questions.ask(question)) !== undefined;
}
