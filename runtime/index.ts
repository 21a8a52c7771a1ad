/** The runtime's public API: everything that a host or a test of a suite needs. */

export * from './audio/index.ts';
export { decodeImage, ImageError } from './graphics/formats/decode-image.ts';
export { Handset, type LaunchOptions, type Report, type RunningMidlet } from './handset.ts';
export type { FrameCost, HeapPoint } from './inspector/history.ts';
export type { Holdings, ImageUsage } from './inspector/holdings.ts';
export type { HeapView, Inspector, MidletView, ProfileView, StoreView, ThreadsView } from './inspector/inspector.ts';
export type { Preview } from './jam/choice/previews.ts';
export { explainChoice, type HandsetChoice } from './jam/choice/reasons.ts';
export type { Fault, FaultCause } from './jam/faults/fault.ts';
export type { HandsetOptions } from './jam/hardware-options.ts';
export { listingOf } from './jam/install/bundled.ts';
export * from './jam/install/index.ts';
export type { Inspection } from './jam/install/inspection.ts';
export { featureNeeding } from './jam/install/wording.ts';
export { LIFECYCLE } from './jam/lifecycle-table.ts';
export { LaunchError } from './jam/loader.ts';
export { HandsetGroup } from './jam/radio/group.ts';
export { type LinkChannel, type LinkEnd, RadioLink } from './jam/radio/link.ts';
export type { BackupContents, BackupImport } from './jam/saves/backup.ts';
export type { Export, Omission } from './jam/saves/omissions.ts';
export { OtherSuiteError } from './jam/saves/saves-manager.ts';
export type { KeptReason, KeptSaves } from './jam/saves/saves-repository.ts';
export type { LoadStateOptions } from './jam/states/state-manager.ts';
export { QUICK_SLOTS, type Slot } from './jam/states/states-repository.ts';
export type { SetAsideState, StoredState } from './jam/states/stored-states.ts';
export type { InstalledSuite, MidletEntry } from './jam/suite.ts';
export { type ApiInput, apiInputSchema, type Orientation } from './kernel/api-input.ts';
export { type Assets, MemoryAssets } from './kernel/assets.ts';
export { ChecksummedStorage } from './kernel/checksummed-storage.ts';
export type { WallTime } from './kernel/clock.ts';
export { crc32c } from './kernel/crc32c.ts';
export type { Input, PhoneEvent, UserInput } from './kernel/input.ts';
export { FileError, MAX_FILE_BYTES } from './kernel/jamjar-file.ts';
export {
  type Caller,
  type CertificateFault,
  type Consent,
  type HttpAnswer,
  type HttpCall,
  type HttpFailure,
  type HttpRequest,
  NETWORK_LIMITS,
  type Network,
  type Security,
  type ServerCertificate,
} from './kernel/network.ts';
export type { Picture } from './kernel/picture.ts';
export type { ThreadInfo } from './kernel/probe.ts';
export { KEYS, type Key, type Profile } from './kernel/profile.ts';
export { identityOf, MAX_PHONE_ID, type Packet, type PhoneIdentity } from './kernel/radio.ts';
export { type Changes, MemoryStorage, type Storage } from './kernel/storage.ts';
export type { Failure, MidletState, Outcome, TraceEvent, Transition, Trigger } from './kernel/trace.ts';
export type { Watchdog } from './kernel/watchdog.ts';
export * from './profiles/built-in.ts';
export { profileSchema } from './profiles/schema.ts';
export { type Divergence, Replay } from './replay.ts';
export { RewindHistory } from './rewind/rewind-history.ts';
export { prepareScriptEngine, SCRIPT_ASSETS } from './script/guest.ts';
export { SettingsError, type SuiteSettings } from './settings/settings.ts';
export { profileWith, settingsInForce } from './settings/suite-profile.ts';
export { type CapturedState, describeState, type StateDescription } from './states/state-file.ts';
export type { Area } from './system/display.ts';
export { imageHeapBytes } from './system/image-cost.ts';
