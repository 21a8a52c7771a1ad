/** Quests and events keep no state of their own: their progress is derived from the hero's counts. */
import type { Branch, Quest, QuestStep } from './data.ts';
import type { Progress } from './progress.ts';

/** Something that is there only from one flag, or only until another. */
export interface Conditional {
  readonly when?: string;
  readonly until?: string;
}

export function isPresent({ when, until }: Conditional, progress: Progress): boolean {
  return (!when || progress.has(when)) && !(until && progress.has(until));
}

export function branchOf(event: string, progress: Progress): Branch | undefined {
  return progress.data.events[event].find(
    (branch) =>
      isPresent(branch, progress) &&
      Object.entries(branch.needs ?? {}).every(([name, least]) => progress.has(name, least)),
  );
}

/** What is to be done next, or `undefined` once the quest is finished. */
export function nextStep({ steps }: Quest, progress: Progress): QuestStep | undefined {
  const isDone = ({ goal, count }: QuestStep): boolean => progress.has(goal, count);
  // Handing things over undoes the step that gathered them, so the last step decides if the quest is finished.
  return isDone(steps[steps.length - 1]) ? undefined : steps.find((step) => !isDone(step));
}

/** The names of the quests in the log. */
export function startedQuests(progress: Progress): string[] {
  const { quests } = progress.data;
  return Object.keys(quests).filter((name) => isPresent({ when: quests[name].starts }, progress));
}

/** The next step of a quest that the player follows, or else of the first that is unfinished. */
export function objective(progress: Progress, followed?: string): QuestStep | undefined {
  const names = followed ? [followed, ...startedQuests(progress)] : startedQuests(progress);
  return names.map((name) => nextStep(progress.data.quests[name], progress)).find((step) => step);
}
