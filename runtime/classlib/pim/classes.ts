export { exceptionClasses } from './exceptions.ts';
export { itemKindClasses } from './item-kinds.ts';
export { listKindClasses } from './list-kinds.ts';
export { pimClasses } from './PIM.ts';
export { itemClasses } from './PIMItem.ts';
export { listClasses } from './PIMList.ts';
export { repeatRuleClasses } from './RepeatRule.ts';
