import { device, platform, slot } from '../../api/core/context.ts';
import { post } from '../../api/core/events.ts';
import { continuation } from '../../api/core/flow.ts';
import { turnScreen } from '../../api/javax/microedition/lcdui/display/turning.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { invoke } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { ORIENTATIONS, type Orientation } from '../../kernel/api-input.ts';
import { ORIENTATION_ATTRIBUTE } from '../../system/orientation.ts';
import { checkArgument } from '../cldc/checks.ts';

const CLASS = 'com/nokia/mid/ui/orientation/Orientation';
const CHANGED = 'void displayOrientationChanged(int newDisplayOrientation)';

const constantOf = (orientation: Orientation): number => ORIENTATIONS.indexOf(orientation) + 1;

function appOrientation(): Orientation {
  const { width, height } = device().screen;
  return width > height ? 'landscape' : 'portrait';
}

/** At the launch, the user holds the phone as its screen is. */
const phone = slot('nokia.orientation', () => ({ heldAs: appOrientation(), listeners: new Set<JavaObject>() }));

const isManual = (): boolean => platform().suite.appProperty(ORIENTATION_ATTRIBUTE)?.toLowerCase() === 'manual';

/** UI libraries listen even in a suite that cannot turn. For that suite, a host should go on rotating the picture. */
function tellHost(): void {
  const { heldAs, listeners } = phone();
  currentMachine().system.display.state.heldAs = listeners.size > 0 && isManual() ? heldAs : undefined;
}

const turn = continuation('Orientation.turn', (wanted: number): void => {
  const { width, height } = device().screen;
  if (wanted !== constantOf(appOrientation()) && width !== height) turnScreen();
});

const tell = continuation('Orientation.tell', ({ listener, heldAs }: { listener: JavaObject; heldAs: Orientation }) => {
  if (phone().listeners.has(listener)) return invoke(`${CLASS}Listener`, listener, CHANGED, constantOf(heldAs));
});

export function receiveTurn(heldAs: Orientation): void {
  if (heldAs === phone().heldAs) return;
  phone().heldAs = heldAs;
  tellHost();
  for (const listener of phone().listeners) post(tell, { listener, heldAs });
}

function setAppOrientation(wanted: number): void {
  checkArgument(isManual(), `${ORIENTATION_ATTRIBUTE} is not manual`);
  const isValid = wanted === constantOf('portrait') || wanted === constantOf('landscape');
  checkArgument(isValid, `${wanted} is not an orientation for an application`);
  // How the phone is held must be noted before the screen turns.
  tellHost();
  post(turn, wanted);
}

export const orientationClass = javaClass(CLASS)
  .constants({
    'int ORIENTATION_PORTRAIT': constantOf('portrait'),
    'int ORIENTATION_LANDSCAPE': constantOf('landscape'),
    'int ORIENTATION_PORTRAIT_180': constantOf('portrait-180'),
    'int ORIENTATION_LANDSCAPE_180': constantOf('landscape-180'),
  })
  .methods({
    'static int getAppOrientation()': () => constantOf(appOrientation()),
    'static int getDisplayOrientation()': () => constantOf(phone().heldAs),
    'static void setAppOrientation(int newAppOrientation)': setAppOrientation,
    'static void addOrientationListener(OrientationListener listener)': (listener) => {
      phone().listeners.add(listener);
      tellHost();
    },
    'static void removeOrientationListener(OrientationListener? listener)': (listener) => {
      if (listener) phone().listeners.delete(listener);
      tellHost();
    },
  });

export const orientationListenerInterface = javaInterface(`${CLASS}Listener`).abstract(CHANGED);
