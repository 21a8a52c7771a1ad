export { ChoiceModel } from './choice/choice-model.ts';
export { TextModel } from './text/text-model.ts';
