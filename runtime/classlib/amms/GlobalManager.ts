/** The handset has none of JSR-234's capabilities, and says so as the specification prescribes. */
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception } from '../../jvm/binding/helpers.ts';
import { checkArgument } from '../cldc/checks.ts';

const PACKAGE = 'javax/microedition/amms';

const refuse = (feature: string) => (): never => {
  throw exception('MediaException', `The handset has no ${feature}`);
};

function findControl(type: string | null): null {
  checkArgument(type !== null, 'The type of control is null');
  return null;
}

export const globalManagerClasses = [
  javaClass(`${PACKAGE}/GlobalManager`).methods({
    'static EffectModule createEffectModule() throws MediaException': refuse('effects'),
    'static MediaProcessor createMediaProcessor(String? inputType) throws MediaException': refuse('media processor'),
    'static SoundSource3D createSoundSource3D() throws MediaException': refuse('3D audio'),
    'static Spectator getSpectator() throws MediaException': refuse('3D audio'),
    'static Control? getControl(String? controlType)': findControl,
    'static Control[] getControls()': () => [],
    'static String[] getSupportedMediaProcessorInputTypes()': () => [],
    'static String[] getSupportedSoundSource3DPlayerTypes()': () => [],
  }),
  javaClass(`${PACKAGE}/Spectator`, { implements: ['Controllable'] }).methods({
    'Control? getControl(String? controlType)': (_, type) => findControl(type),
    'Control[] getControls()': () => [],
  }),
];
