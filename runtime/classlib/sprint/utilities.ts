import { platform } from '../../api/core/context.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';

const PACKAGE = 'com/sprintpcs/util';

export const utilityClasses = [
  javaClass(`${PACKAGE}/System`).methods({
    // The address that the phone's browser would open after the MIDlet has ended.
    'static void setExitURI(String? uri)': (uri) => uri && platform().suite.denied(uri),
    'static String? getSystemState(String? key)': () => null,
    // The host has the volume control.
    'static void promptMasterVolume()': () => {},
  }),
  // A MIDlet has a Muglet only if it was launched to handle some content.
  javaClass(`${PACKAGE}/Muglet`).methods({ 'static Muglet? getMuglet()': () => null }),
];
