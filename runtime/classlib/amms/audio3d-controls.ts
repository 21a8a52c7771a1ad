/** The controls for 3D audio. */
import { javaInterface } from '../../jvm/binding/declaration.ts';

const PACKAGE = 'javax/microedition/amms/control/audio3d';

export const audio3dControls = [
  javaInterface(`${PACKAGE}/CommitControl`, { implements: ['Control'] }).abstract(
    'void commit()',
    'boolean isDeferred()',
    'void setDeferred(boolean deferred)',
  ),
  javaInterface(`${PACKAGE}/DirectivityControl`, { implements: ['OrientationControl'] }).abstract(
    'int[]? getParameters()',
    'void setParameters(int minAngle, int maxAngle, int rearLevel)',
  ),
  javaInterface(`${PACKAGE}/DistanceAttenuationControl`, { implements: ['Control'] }).abstract(
    'int getMaxDistance()',
    'int getMinDistance()',
    'boolean getMuteAfterMax()',
    'int getRolloffFactor()',
    'void setParameters(int minDistance, int maxDistance, boolean muteAfterMax, int rolloffFactor)',
  ),
  javaInterface(`${PACKAGE}/DopplerControl`, { implements: ['Control'] }).abstract(
    'int[]? getVelocityCartesian()',
    'boolean isEnabled()',
    'void setEnabled(boolean dopplerEnabled)',
    'void setVelocityCartesian(int x, int y, int z)',
    'void setVelocitySpherical(int azimuth, int elevation, int radius)',
  ),
  javaInterface(`${PACKAGE}/LocationControl`, { implements: ['Control'] }).abstract(
    'int[]? getCartesian()',
    'void setCartesian(int x, int y, int z)',
    'void setSpherical(int azimuth, int elevation, int radius)',
  ),
  javaInterface(`${PACKAGE}/MacroscopicControl`, { implements: ['OrientationControl'] }).abstract(
    'int[]? getSize()',
    'void setSize(int x, int y, int z)',
  ),
  javaInterface(`${PACKAGE}/ObstructionControl`, { implements: ['Control'] }).abstract(
    'int getHFLevel()',
    'int getLevel()',
    'void setHFLevel(int HFLevel)',
    'void setLevel(int level)',
  ),
  javaInterface(`${PACKAGE}/OrientationControl`, { implements: ['Control'] }).abstract(
    'int[]? getOrientationVectors()',
    'void setOrientation(int[]? frontVector, int[]? aboveVector) throws IllegalArgumentException',
    'void setOrientation(int heading, int pitch, int roll)',
  ),
];
