/** The controls for cameras. */
import { javaInterface } from '../../jvm/binding/declaration.ts';

const PACKAGE = 'javax/microedition/amms/control/camera';

export const cameraControls = [
  javaInterface(`${PACKAGE}/CameraControl`, { implements: ['Control'] })
    .constants({ 'int ROTATE_LEFT': 2, 'int ROTATE_NONE': 1, 'int ROTATE_RIGHT': 3, 'int UNKNOWN': -1004 })
    .abstract(
      'void enableShutterFeedback(boolean enable) throws MediaException',
      'int getCameraRotation()',
      'String? getExposureMode()',
      'int getStillResolution()',
      'String[]? getSupportedExposureModes()',
      'int[]? getSupportedStillResolutions()',
      'int[]? getSupportedVideoResolutions()',
      'int getVideoResolution()',
      'boolean isShutterFeedbackEnabled()',
      'void setExposureMode(String? mode)',
      'void setStillResolution(int index)',
      'void setVideoResolution(int index)',
    ),
  javaInterface(`${PACKAGE}/ExposureControl`, { implements: ['Control'] }).abstract(
    'int getExposureCompensation()',
    'int getExposureTime()',
    'int getExposureValue()',
    'int getFStop()',
    'int getISO()',
    'String? getLightMetering()',
    'int getMaxExposureTime()',
    'int getMinExposureTime()',
    'int[]? getSupportedExposureCompensations()',
    'int[]? getSupportedFStops()',
    'int[]? getSupportedISOs()',
    'String[]? getSupportedLightMeterings()',
    'void setExposureCompensation(int ec) throws MediaException',
    'int setExposureTime(int time) throws MediaException',
    'void setFStop(int aperture) throws MediaException',
    'void setISO(int iso) throws MediaException',
    'void setLightMetering(String? metering)',
  ),
  javaInterface(`${PACKAGE}/FlashControl`, { implements: ['Control'] })
    .constants({
      'int AUTO': 2,
      'int AUTO_WITH_REDEYEREDUCE': 3,
      'int FILLIN': 6,
      'int FORCE': 4,
      'int FORCE_WITH_REDEYEREDUCE': 5,
      'int OFF': 1,
    })
    .abstract('int getMode()', 'int[]? getSupportedModes()', 'boolean isFlashReady()', 'void setMode(int mode)'),
  javaInterface(`${PACKAGE}/FocusControl`, { implements: ['Control'] })
    .constants({
      'int AUTO': -1000,
      'int AUTO_LOCK': -1005,
      'int NEXT': -1001,
      'int PREVIOUS': -1002,
      'int UNKNOWN': -1004,
    })
    .abstract(
      'int getFocus()',
      'int getFocusSteps()',
      'boolean getMacro()',
      'int getMinFocus()',
      'boolean isAutoFocusSupported()',
      'boolean isMacroSupported()',
      'boolean isManualFocusSupported()',
      'int setFocus(int distance) throws MediaException',
      'void setMacro(boolean enable) throws MediaException',
    ),
  javaInterface(`${PACKAGE}/SnapshotControl`, { implements: ['Control'] })
    .constants({
      'int FREEZE': -2,
      'int FREEZE_AND_CONFIRM': -1,
      'String SHOOTING_STOPPED': 'SHOOTING_STOPPED',
      'String STORAGE_ERROR': 'STORAGE_ERROR',
      'String WAITING_UNFREEZE': 'WAITING_UNFREEZE',
    })
    .abstract(
      'String? getDirectory()',
      'String? getFilePrefix()',
      'String? getFileSuffix()',
      'void setDirectory(String? directory)',
      'void setFilePrefix(String? prefix)',
      'void setFileSuffix(String? suffix)',
      'void start(int maxShots) throws SecurityException',
      'void stop()',
      'void unfreeze(boolean save)',
    ),
  javaInterface(`${PACKAGE}/ZoomControl`, { implements: ['Control'] })
    .constants({ 'int NEXT': -1001, 'int PREVIOUS': -1002, 'int UNKNOWN': -1004 })
    .abstract(
      'int getDigitalZoom()',
      'int getDigitalZoomLevels()',
      'int getMaxDigitalZoom()',
      'int getMaxOpticalZoom()',
      'int getMinFocalLength()',
      'int getOpticalZoom()',
      'int getOpticalZoomLevels()',
      'int setDigitalZoom(int level)',
      'int setOpticalZoom(int level)',
    ),
];
