/** Nokia's row of tabs. This handset has soft keys instead of icons, so the tabs are added to every screen's commands. */

import { device, slot } from '../../api/core/context.ts';
import { continuation } from '../../api/core/flow.ts';
import { Command } from '../../api/javax/microedition/lcdui/Command.ts';
import { captions } from '../../api/javax/microedition/lcdui/display/captions.ts';
import { extensions, type SharedOffer } from '../../api/javax/microedition/lcdui/display/extensions.ts';
import { displayState } from '../../api/javax/microedition/lcdui/display/state.ts';
import { barHeight } from '../../api/javax/microedition/lcdui/drawing/metrics.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, invoke, newArray } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { IconCommand } from './IconCommand.ts';

const LISTENER = 'com/nokia/mid/ui/ElementListener';
const BACK = -1;
const MODE = { staySelected: 0, releaseSelected: 1 };
const IMAGE_TYPE = { background: 1, icon: 2 };
const MAX_ELEMENTS = 15;

interface Bar extends JavaObject {
  labels: string[];
  selected: number;
  mode: number;
  listener: JavaObject | null;
}

const shown = slot('nokia.categoryBar', () => ({ bar: null as Bar | null }));

const choose = continuation('CategoryBar.choose', ({ bar, index }: { bar: Bar; index: number }) => {
  if (index !== BACK) bar.selected = index;
  return bar.listener && invoke(LISTENER, bar.listener, 'void notifyElementSelected(CategoryBar, int)', bar, index);
});

function show(bar: Bar | null): void {
  const offer = (label: string, index: number): SharedOffer => ({
    command: new Command(label, index === BACK ? Command.BACK : Command.SCREEN, 0),
    item: null,
    continuation: choose.name,
    state: { bar, index },
  });
  shown().bar = bar;
  extensions().offers = bar ? [...bar.labels.map(offer), offer(captions().back, BACK)] : [];
  displayState().shown?.$barsChanged();
}

function labelOf(element: IconCommand | null, useLongLabel: boolean): string {
  const isReserved =
    element?.getIconId() === IconCommand.ICON_BACK || element?.getIconId() === IconCommand.ICON_OPTIONS;
  checkArgument(element !== null && !isReserved, 'That command cannot be a category');
  return (useLongLabel && element.getLongLabel()) || element.getLabel();
}

function setMode(self: Bar, mode: number): void {
  checkArgument(Object.values(MODE).includes(mode), `${mode} is not a mode`);
  self.mode = mode;
}

function fromCommands(self: Bar, elements: (IconCommand | null)[] | null, useLongLabel: boolean, mode = 0): void {
  checkArgument(elements !== null && elements.length > 0, 'There are no categories');
  self.labels = elements.slice(0, MAX_ELEMENTS).map((element) => labelOf(element, useLongLabel));
  setMode(self, mode);
}

type Icons = unknown[] | null;

function fromImages(self: Bar, icons: Icons, selected: Icons, labels: (string | null)[] | null, mode = 0): void {
  checkArgument(labels !== null && labels.length > 0 && !labels.includes(null), 'A label is missing');
  const fits = icons?.length === labels.length && !icons.includes(null) && (selected ?? icons).length === labels.length;
  checkArgument(fits, 'The icons do not match the labels');
  self.labels = labels.slice(0, MAX_ELEMENTS) as string[];
  setMode(self, mode);
}

function checkedIndex(self: Bar, index: number): number {
  checkArgument(index >= 0 && index < self.labels.length, `There is no category ${index}`);
  return index;
}

function relabel(self: Bar, index: number, label: string): void {
  self.labels[checkedIndex(self, index)] = label;
  if (shown().bar === self) show(self);
}

function bestSize(imageType: number, ofBackground: number): number {
  checkArgument(Object.values(IMAGE_TYPE).includes(imageType), `${imageType} is not a type of image`);
  return imageType === IMAGE_TYPE.icon ? barHeight() : ofBackground;
}

function refuseBackground(): never {
  throw exception('SecurityException', "Only the maker's and the operator's suites may change the background");
}

export const categoryBarClass = javaClass<Bar>('com/nokia/mid/ui/CategoryBar')
  .constants({
    'int DEFAULT_BACKGROUND': -1,
    'int DEFAULT_HIGHLIGHT_COLOUR': -1,
    'int ELEMENT_MODE_STAY_SELECTED': MODE.staySelected,
    'int ELEMENT_MODE_RELEASE_SELECTED': MODE.releaseSelected,
    'int IMAGE_TYPE_BACKGROUND': IMAGE_TYPE.background,
    'int IMAGE_TYPE_ICON': IMAGE_TYPE.icon,
  })
  .state({ labels: null, selected: 0, mode: MODE.staySelected, listener: null })
  .methods({
    'new(IconCommand[]? elements, boolean useLongLabel)': (self, elements, useLongLabel) =>
      fromCommands(self, elements, useLongLabel),
    'new(IconCommand[]? elements, boolean useLongLabel, int mode)': fromCommands,
    'new(Image[]? unselectedIcons, Image[]? selectedIcons, String[]? labels)': (self, icons, selected, labels) =>
      fromImages(self, icons, selected, labels),
    'new(Image[]? unselectedIcons, Image[]? selectedIcons, String[]? labels, int mode)': fromImages,

    'static int getMaxElements()': () => MAX_ELEMENTS,
    'static int getBestImageWidth(int imageType)': (imageType) => bestSize(imageType, device().screen.width),
    'static int getBestImageHeight(int imageType)': (imageType) => bestSize(imageType, barHeight()),
    'static int[] getDefaultBoundingBox()': () => {
      const { width, height } = device().screen;
      return Object.assign(newArray('int', 4), [0, height - barHeight(), width, barHeight()]);
    },

    'boolean getVisibility()': (self) => shown().bar === self,
    'void setVisibility(boolean visibility)': (self, isVisible) => {
      if (isVisible || shown().bar === self) show(isVisible ? self : null);
    },
    'void setElementListener(ElementListener? listener)': (self, listener) => Object.assign(self, { listener }),
    'int getSelectedIndex()': (self) => self.selected,
    'void setSelectedIndex(int index)': (self, index) => Object.assign(self, { selected: checkedIndex(self, index) }),
    'int getMode()': (self) => self.mode,
    'void setMode(int mode)': setMode,
    'void setElementProperties(int index, IconCommand? element, boolean useLongLabel)': (
      self,
      index,
      element,
      useLongLabel,
    ) => relabel(self, index, labelOf(element, useLongLabel)),
    'void setElementProperties(int index, Image? unselectedIcon, Image? selectedIcon, String? label)': (
      self,
      index,
      icon,
      _,
      label,
    ) => {
      checkArgument(icon !== null && label !== null, 'A category needs an icon and a label');
      relabel(self, index, label);
    },
    'void setBackgroundImage(Image? image)': refuseBackground,
    'void setBackgroundColour(int colour)': refuseBackground,
    // Soft keys have no highlight or transitions, and take no room from a canvas.
    'void setHighlightColour(int colour)': () => {},
    'void setTransitionSupport(boolean transitionSupport)': () => {},
    'static void suppressSizeChanged(boolean suppressSizeChange)': () => {},
  });

export const elementListenerInterface = javaInterface(LISTENER)
  .constants({ 'int BACK': BACK })
  .abstract('void notifyElementSelected(CategoryBar bar, int selectedIndex)');
