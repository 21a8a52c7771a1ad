/** Editing by keypad, with multi-tap, and by a full keyboard. */
import { platform } from '../../../../core/context.ts';
import type { Key } from '../../../../platform/device.ts';
import { nextBoundary } from '../drawing/clusters.ts';
import { isRightToLeft } from '../drawing/direction.ts';
import type { Reaction } from '../items/reaction.ts';
import * as kinds from './constraints.ts';
import { caretAt, caretBox, layOutText, rowOf, tappingTimeLeft } from './text-layout.ts';
import type { InputMode, TextModel } from './text-model.ts';

const MULTI_TAP_MS = 900;
/** A full keyboard's editing keys arrive among its text, as the control characters that a terminal uses. */
const [HOME, END, DELETE] = ['\x01', '\x05', '\x7f'];

type KeyCharacters = Partial<Record<Key, string>>;

const LETTERS: KeyCharacters = {
  1: ".,?!'-@:/1",
  2: 'abc2',
  3: 'def3',
  4: 'ghi4',
  5: 'jkl5',
  6: 'mno6',
  7: 'pqrs7',
  8: 'tuv8',
  9: 'wxyz9',
  0: ' 0\n',
  star: '*+=_#&%$()";<>',
};

/** What star and pound type in a field for numbers. Where star has nothing, it changes the sign. */
const NUMBER_SYMBOLS: Record<number, KeyCharacters | undefined> = {
  [kinds.DECIMAL]: { pound: '.' },
  [kinds.PHONENUMBER]: { star: '*+pw', pound: '#' },
};

const NEXT_MODE: Record<InputMode, InputMode> = { abc: 'ABC', ABC: '123', 123: 'abc' };

export function isEditable({ constraints }: TextModel): boolean {
  return !(constraints & kinds.UNEDITABLE);
}

function modeAt({ constraints, chosenMode, initialMode, draft }: TextModel, position: number): InputMode {
  if (kinds.isForNumbers(constraints)) return '123';
  if (chosenMode || initialMode !== 'abc' || constraints & kinds.PASSWORD) return chosenMode ?? initialMode;
  const before = draft.slice(0, position);
  const startsWord = constraints & kinds.INITIAL_CAPS_WORD && /(^|\s)$/.test(before);
  const startsSentence = constraints & kinds.INITIAL_CAPS_SENTENCE && /(^|[.!?]\s+)$/.test(before);
  return startsWord || startsSentence ? 'ABC' : 'abc';
}

/** The name of the mode in which the next key will type. */
export function modeHint(model: TextModel): string {
  return isEditable(model) ? modeAt(model, model.caret) : '';
}

/** Replaces a range, unless the result would break the limits. */
function replace(model: TextModel, start: number, end: number, added: string): boolean {
  if (model.isSingleLine && added === '\n') return false;
  const draft = model.draft.slice(0, start) + added + model.draft.slice(end);
  if (draft.length > model.maxSize || !kinds.isLegalSoFar(draft, model.constraints)) return false;
  model.draft = draft;
  model.caret = start + added.length;
  return true;
}

function changeSign(model: TextModel): void {
  const { caret, draft } = model;
  const isNegative = draft.startsWith('-');
  if (replace(model, 0, Number(isNegative), isNegative ? '' : '-'))
    model.caret = Math.max(0, caret + (isNegative ? -1 : 1));
}

function charactersOf(model: TextModel, key: Key, position: number): string {
  const mode = modeAt(model, position);
  if (mode === '123' && /^\d$/.test(key)) return key;
  if (kinds.isForNumbers(model.constraints))
    return NUMBER_SYMBOLS[model.constraints & kinds.CONSTRAINT_MASK]?.[key] ?? '';
  const letters = LETTERS[key] ?? '';
  return mode === 'ABC' ? letters.toUpperCase() : letters;
}

/** Returns whether the key is one that types. */
function tap(model: TextModel, key: Key, earlierTaps: number): boolean {
  const start = model.caret - Math.min(earlierTaps, 1);
  const characters = charactersOf(model, key, start);
  if (!characters) return false;
  const typed = replace(model, start, model.caret, characters[earlierTaps % characters.length]);
  if ((typed || earlierTaps > 0) && characters.length > 1) {
    model.tapping = { key, count: earlierTaps + 1, until: platform().suite.now() + MULTI_TAP_MS };
  }
  return true;
}

function moveByLine(model: TextModel, direction: number, width: number): boolean {
  const layout = layOutText(model, width);
  const { x, y, height } = caretBox(layout, model.caret);
  const target = y + direction * height;
  if (target < layout.top || target >= layout.height - layout.top) return false;
  model.caret = caretAt(layout, x + 1, target);
  return true;
}

/** In a right-to-left paragraph, the left key moves towards the end of the text. */
function moveByLetter(model: TextModel, key: Key, width: number): void {
  const layout = layOutText(model, width);
  const { text } = layout.lines[rowOf(layout, model.caret)];
  model.caret = nextBoundary(model.draft, model.caret, (key === 'left') === isRightToLeft(text) ? 1 : -1);
}

function applyKey(model: TextModel, key: Key, width: number): boolean {
  const earlierTaps = model.tapping?.key === key && tappingTimeLeft(model) > 0 ? model.tapping.count : 0;
  const { caret, draft, constraints } = model;
  const pairBefore = /[\udc00-\udfff]/.test(draft[caret - 1] ?? '');
  const previous = Math.max(0, caret - (pairBefore ? 2 : 1));
  model.tapping = null;
  if (key === 'up' || key === 'down') return moveByLine(model, key === 'up' ? -1 : 1, width);
  if (!isEditable(model)) return false;
  if (tap(model, key, earlierTaps)) return true;

  if (key === 'left' || key === 'right') moveByLetter(model, key, width);
  else if (key === 'clear') replace(model, previous, caret, '');
  else if (key === 'star') changeSign(model);
  else if (key === 'pound' && !kinds.isForNumbers(constraints)) model.chosenMode = NEXT_MODE[modeAt(model, caret)];
  else return false;
  return true;
}

/** @param width That of the text's box, which decides where up and down lead. */
export function pressInText(model: TextModel, key: Key, width: number): Reaction {
  const before = model.text();
  if (!applyKey(model, key, width)) return 'ignored';
  return model.text() === before ? 'used' : 'edited';
}

/** Types what fits and is allowed, and drops the rest. */
export function typeInText(model: TextModel, text: string): Reaction {
  if (!isEditable(model)) return 'ignored';
  const before = model.text();
  model.tapping = null;
  for (const character of text.replace(/\r\n?/g, '\n')) {
    if (character === HOME) model.caret = 0;
    else if (character === END) model.caret = model.draft.length;
    else if (character === DELETE) replace(model, model.caret, nextBoundary(model.draft, model.caret, 1), '');
    else if (model.draft.length === model.maxSize) break;
    else replace(model, model.caret, model.caret, character);
  }
  return model.text() === before ? 'used' : 'edited';
}

export function placeCaret(model: TextModel, x: number, y: number, width: number): void {
  model.tapping = null;
  model.caret = caretAt(layOutText(model, width), x, y);
}

export function beginEditing(model: TextModel): void {
  model.tapping = model.chosenMode = null;
}
