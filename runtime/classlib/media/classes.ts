export { controlClasses } from './controls.ts';
export { managerClass, mediaExceptionClass } from './Manager.ts';
export { playerClasses } from './Player.ts';
