/** The Java side of `TextEditor`. One class also implements Series 40's and S60's extensions. */
import { device } from '../../../api/core/context.ts';
import { boundClass, boundInterface, javaInterface } from '../../../jvm/binding/declaration.ts';
import { newArray } from '../../../jvm/binding/helpers.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { ACTION, INPUT_ACTION, LISTENER } from './actions.ts';
import { indicatorSizeOf, layoutOf } from './editor-drawing.ts';
import { TextEditor } from './TextEditor.ts';

const PACKAGE = 'com/nokia/mid/ui';
const ALL_TOUCH_MODES = 63;
const PANEL_OFF = 1;

function create(text: string | null, maxSize: number, constraints: number, width: number, height: number): TextEditor {
  const editor = new TextEditor(maxSize, constraints);
  editor.setSize(width, height);
  editor.$text.set(text ?? '');
  return editor;
}

function withRows(maxSize: number, constraints: number, width: number, rows: number): TextEditor {
  const editor = new TextEditor(maxSize, constraints);
  editor.$text.isSingleLine = rows === 1;
  editor.setSize(width, (rows * editor.getFont().getHeight()) | 0);
  return editor;
}

const colorSetter = (name: keyof TextEditor['$colors']) => (self: TextEditor, color: number) => {
  self.$colors[name] = color;
  self.$redraw();
};

function setIndicator(self: TextEditor, changes: Partial<TextEditor['$indicator']>): void {
  Object.assign(self.$indicator, changes);
  self.$redraw();
}

function checkedModes(modes: number): number {
  checkArgument((modes & ~ALL_TOUCH_MODES) === 0, `${modes} is not a touch input mode`);
  return modes;
}

const TOUCH = {
  'boolean isTouchEnabled()': (self: TextEditor) => self.$isTouchEnabled,
  'void setTouchEnabled(boolean enabled)': (self: TextEditor, isEnabled: boolean) => {
    self.$isTouchEnabled = isEnabled;
  },
};

const S60 = {
  'void setCaretXY(int x, int y)': (self: TextEditor, x: number, y: number) =>
    self.$placeCaret(x - self.$box.x, y - self.$box.y),
  'void setIndicatorLocation(int x, int y)': (self: TextEditor, x: number, y: number) =>
    setIndicator(self, { place: { x, y } }),
  'void setDefaultIndicators()': (self: TextEditor) => setIndicator(self, { place: null }),
  'void setIndicatorVisibility(boolean visible)': (self: TextEditor, isVisible: boolean) =>
    setIndicator(self, { isVisible }),
  'int[] getIndicatorSize()': (self: TextEditor) =>
    Object.assign(newArray('int', 2), Object.values(indicatorSizeOf(self))),
  'int getDisabledTouchInputModes()': (self: TextEditor) =>
    device().keypad.touch ? self.$keyboard.disabledModes : ALL_TOUCH_MODES,
  'void setDisabledTouchInputModes(int touchInputModes)': (self: TextEditor, modes: number) => {
    self.$keyboard.disabledModes = checkedModes(modes);
  },
  'int getPreferredTouchMode()': (self: TextEditor) => (device().keypad.touch ? self.$keyboard.preferredMode : 0),
  'void setPreferredTouchMode(int touchInputModes)': (self: TextEditor, mode: number) => {
    checkArgument((mode & (mode - 1)) === 0, 'Only one mode can be preferred');
    self.$keyboard.preferredMode = checkedModes(mode);
  },
};

/** The handset has a real keypad and no control panel, so it disregards the hints for one, as Nokia allows. */
const TOUCH_CONTROL = {
  'void setCaret(int x, int y)': (self: TextEditor, x: number, y: number) => self.$placeCaret(x, y),
  'void setPanelMode(int mode)': () => {},
  'void setPanelPosition(int x, int y)': () => {},
  'int getPanelMode()': () => PANEL_OFF,
  'int getPanelX()': () => 0,
  'int getPanelY()': () => 0,
  'int getPanelWidth()': () => 0,
  'int getPanelHeight()': () => 0,
};

const GET_TOUCH_CONTROL = 'TextEditorTouchControl? getTouchControl()';

export const textEditorClasses = [
  boundClass(TextEditor, `${PACKAGE}/TextEditor`, {
    extends: 'CanvasItem',
    implements: ['S60TextEditor', 'TextEditorExtensionAccess', 'TextEditorTouchControl'],
    grows: ['createTextEditor', 'setContent', 'insert'],
  })
    .forward(
      'Font getFont()',
      'void setFont(Font? font)',
      'void setFocus(boolean focused)',
      'String getSelection()',
      'void setSelection(int index, int length)',
    )
    .methods({
      'static TextEditor createTextEditor(String? text, int maxSize, int constraints, int width, int height)': create,
      'static TextEditor createTextEditor(int maxSize, int constraints, int width, int rows)': withRows,
      'void setTextEditorListener(TextEditorListener? listener)': (self, listener) => {
        self.$listener = listener;
      },
      'boolean hasFocus()': (self) => self.$hasFocus,

      'String getContent()': (self) => self.$text.text(),
      'int size()': (self) => self.$text.text().length,
      'void setContent(String? content)': (self, content) => self.$edit((model) => model.set(content ?? '')),
      'void insert(String text, int position)': (self, text, position) =>
        self.$edit((model) => model.insert(text, position)),
      'void delete(int offset, int length)': (self, offset, length) =>
        self.$edit((model) => model.delete(offset, length)),
      'int getMaxSize()': (self) => self.$text.maxSize,
      'int setMaxSize(int maxSize)': (self, maxSize) => self.$edit((model) => model.setMaxSize(maxSize)),
      'int getConstraints()': (self) => self.$text.constraints,
      'void setConstraints(int constraints)': (self, constraints) => {
        self.$edit((model) => model.setConstraints(constraints & ~TextEditor.DISABLE_SMILEY_MODE));
        self.$tell(ACTION.OPTIONS_CHANGE);
      },
      'String? getInitialInputMode()': (self) => self.$keyboard.initialMode,
      'void setInitialInputMode(String? characterSubset)': (self, subset) => {
        self.$keyboard.initialMode = subset;
        self.$text.setInitialInputMode(subset);
      },
      'int getCaretPosition()': (self) => self.$text.caretPosition(),
      'void setCaret(int index)': (self, index) => self.setSelection(index, 0),

      'boolean isMultiline()': (self) => !self.$text.isSingleLine,
      'void setMultiline(boolean aMultiline)': (self, isMultiline) => {
        self.$text.isSingleLine = !isMultiline;
        self.$changed();
      },
      'int getLineMarginHeight()': () => 0,
      'int getContentHeight()': (self) => (self.$parent ? layoutOf(self).height : 0),
      'int getVisibleContentPosition()': (self) => (self.$parent ? self.$scroll.y : 0),
      'int getBackgroundColor()': (self) => self.$colors.background,
      'int getForegroundColor()': (self) => self.$colors.foreground,
      'void setBackgroundColor(int color)': colorSetter('background'),
      'void setForegroundColor(int color)': colorSetter('foreground'),
      'void setHighlightBackgroundColor(int color)': colorSetter('highlightBackground'),
      'void setHighlightForegroundColor(int color)': colorSetter('highlightForeground'),
      [GET_TOUCH_CONTROL]: (self: TextEditor) => (device().keypad.touch ? self : null),
    })
    .methods({ ...TOUCH, ...S60, ...TOUCH_CONTROL }),
  javaInterface(LISTENER)
    .constants(Object.fromEntries(Object.entries(ACTION).map(([name, value]) => [`int ACTION_${name}`, value])))
    .abstract(INPUT_ACTION),
  javaInterface(`${PACKAGE}/TextEditorExtensionAccess`).abstract(GET_TOUCH_CONTROL),
  boundInterface<TextEditor>(`${PACKAGE}/TextEditorTouchControl`)
    .constants({
      'int PANEL_OFF': PANEL_OFF,
      'int PANEL_FIXED_POSITION': 2,
      'int PANEL_FLOATING': 3,
      'int ACTION_PANEL_MOVED': 0x10000000,
    })
    .abstract(...Object.keys({ ...TOUCH, ...TOUCH_CONTROL })),
  javaInterface(`${PACKAGE}/S60TextEditor`)
    .constants({
      'int TOUCH_INPUT_ALL_AVAILABLE': 0,
      'int TOUCH_INPUT_HWR': 1,
      'int TOUCH_INPUT_VKB': 2,
      'int TOUCH_INPUT_FSQ': 4,
      'int TOUCH_INPUT_ITUT': 8,
      'int TOUCH_INPUT_FSC': 16,
      'int TOUCH_INPUT_MINI_ITUT': 32,
      'int ACTION_VIRTUAL_KEYBOARD_OPEN': 0x1000,
      'int ACTION_VIRTUAL_KEYBOARD_CLOSE': 0x2000,
    })
    .abstract(...Object.keys({ ...TOUCH, ...S60 })),
];
