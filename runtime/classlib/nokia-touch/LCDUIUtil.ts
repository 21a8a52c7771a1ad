/** Traits are kept, and change nothing: this handset has no status zone, edits in place, and sends an item every touch. */
import type { Canvas } from '../../api/index.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, isInstance, newObject } from '../../jvm/binding/helpers.ts';
import type { BoundObject, JavaObject, Reference } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';

const STATUS_ZONE = 'nokia.ui.canvas.status_zone';
/** The class that has each trait. */
const TARGETS = new Map([
  ['nokia.ui.s40.item.substate', 'Item'],
  ['nokia.ui.s40.item.direct_touch', 'CustomItem'],
  [STATUS_ZONE, 'Canvas'],
]);

type WithTraits = { $traits?: Map<string | null, Reference> };

function traitsOf(target: Reference | null, name: string | null): Map<string | null, Reference> {
  checkArgument(target !== null && name !== null, 'INVALID_ARGUMENT');
  const className = TARGETS.get(name);
  checkArgument(className !== undefined, 'NOT_SUPPORTED');
  checkArgument(isInstance(target, className), 'ILLEGAL_ARGUMENT');
  const peer: WithTraits = (target as BoundObject).peer;
  peer.$traits ??= new Map();
  return peer.$traits;
}

function setTrait(target: Reference | null, name: string | null, value: Reference | null): boolean {
  const traits = traitsOf(target, name);
  checkArgument(value !== null && isInstance(value, 'Boolean'), 'ILLEGAL_ARGUMENT');
  traits.set(name, value);
  return true;
}

export const lcduiUtilClass = javaClass('com/nokia/mid/ui/LCDUIUtil').methods({
  'static boolean setObjectTrait(Object? target, String? traitName, Object? value)': setTrait,
  'static Object getObjectTrait(Object? target, String? traitName)': (target, name) =>
    traitsOf(target, name).get(name) ?? newObject<JavaObject & { value: boolean }>('Boolean', { value: false }),
  'static void setStatusZoneVisibility(Object? container, Object? mode)': (container, mode) => {
    const isWindowed =
      isInstance(container, 'Canvas') && !((container as BoundObject).peer as Canvas).$canvas.isFullScreen;
    if (isWindowed) throw exception('IllegalStateException', 'The canvas is not in full-screen mode');
    setTrait(container, STATUS_ZONE, mode);
  },
});
