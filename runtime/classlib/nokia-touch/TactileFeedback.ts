/** A short vibration, on demand or when a finger comes down on a registered area. */
import { device, platform } from '../../api/core/context.ts';
import { contains, type Rectangle } from '../../api/javax/microedition/lcdui/drawing/rectangle.ts';
import { Form } from '../../api/javax/microedition/lcdui/Form.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { isInstance, reserve } from '../../jvm/binding/helpers.ts';
import type { BoundObject, Reference } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { onTouch, watchTouches } from './touches.ts';

const STYLE = { basic: 1, sensitive: 2 };
const AREA_BYTES = 64;

interface FeedbackArea extends Rectangle {
  readonly durationMs: number;
}

/** The areas are kept on their canvas or item by id, and the last has the first priority. */
type Registered = { $feedback?: Map<number, FeedbackArea> };

function durationOf(style: number): number {
  checkArgument(Object.values(STYLE).includes(style), `${style} is not a feedback style`);
  return style === STYLE.basic ? 20 : 10;
}

function areasOf(component: Reference | null): Map<number, FeedbackArea> {
  checkArgument(isInstance(component, 'Canvas') || isInstance(component, 'CustomItem'), 'That is not a component');
  const peer: Registered = (component as BoundObject).peer;
  peer.$feedback ??= new Map();
  return peer.$feedback;
}

function putFirst(areas: Map<number, FeedbackArea>, id: number, area = areas.get(id)): void {
  areas.delete(id);
  if (area) areas.set(id, area);
}

function press(component: object, x: number, y: number): void {
  const area = [...((component as Registered).$feedback?.values() ?? [])].findLast((each) => contains(each, x, y));
  if (area) platform().suite.vibrate(area.durationMs);
}

onTouch(({ screen, phase, x, y }) => {
  if (phase !== 'pressed') return;
  if (!(screen instanceof Form)) return press(screen, x, y);
  const contentY = y + screen.$view().y;
  const cell = screen.$layout().cells.find((each) => contains(each, x, contentY));
  if (cell) press(cell.item, x - cell.x, contentY - cell.y);
});

export const tactileFeedbackClass = javaClass('com/nokia/mid/ui/TactileFeedback')
  .constants({ 'int FEEDBACK_STYLE_BASIC': STYLE.basic, 'int FEEDBACK_STYLE_SENSITIVE': STYLE.sensitive })
  .methods({
    'new()': watchTouches,
    'boolean isTouchFeedbackSupported()': () => device().keypad.touch,
    'void directFeedback(int style)': (_, style) => {
      const durationMs = durationOf(style);
      if (device().keypad.touch) platform().suite.vibrate(durationMs);
    },
    'void registerFeedbackArea(Object? uiObject, int id, int x, int y, int width, int height, int style)': (
      _,
      component,
      id,
      x,
      y,
      width,
      height,
      style,
    ) => {
      reserve(AREA_BYTES);
      putFirst(areasOf(component), id, { x, y, width, height, durationMs: durationOf(style) });
    },
    'void unregisterFeedbackArea(Object? uiObject, int id)': (_, component, id) => void areasOf(component).delete(id),
    'void removeFeedbackForComponent(Object? uiObject)': (_, component) => areasOf(component).clear(),
    'void moveFeedbackAreaToFirstPriority(Object? uiObject, int id)': (_, component, id) =>
      putFirst(areasOf(component), id),
  });
