import { type Control, type Controllable, Player, PlayerListener } from '../../../../../api/index.ts';
import { SoundPlayer } from '../../../../../api/internal.ts';
import { boundClass, boundInterface } from '../../../binding/declaration.ts';

declare module '../../../binding/signature-types.ts' {
  interface JavaTypes {
    Player: Player;
    PlayerListener: PlayerListener;
    SiemensControl: Control;
    SiemensPlayerListener: PlayerListener;
  }
}

const SIEMENS_CONTROLS = 'com.siemens.mp.media.control.';

export const playerInterfaces = {
  controllable: boundInterface<Controllable>('javax/microedition/media/Controllable').forward(
    'Control? getControl(String?)',
    'Control[] getControls()',
  ),
  player: boundInterface<Player>('javax/microedition/media/Player', { implements: ['Controllable'] }, Player).forward(
    'void realize()',
    'void prefetch()',
    'void start()',
    'void stop()',
    'void deallocate()',
    'void close()',
    'int getState()',
    'long setMediaTime(long)',
    'long getMediaTime()',
    'long getDuration()',
    'String getContentType()',
    'void setLoopCount(int)',
    'void addPlayerListener(PlayerListener?)',
    'void removePlayerListener(PlayerListener?)',
  ),
  listener: boundInterface<PlayerListener>('javax/microedition/media/PlayerListener', {}, PlayerListener).abstract(
    'void playerUpdate(Player, String, Object?)',
  ),
};

export const playerClasses = [
  ...Object.values(playerInterfaces),
  boundClass(SoundPlayer, 'jamjar/SoundPlayer', { implements: ['Player', 'SiemensPlayer'] }).methods({
    'SiemensControl? getControl(String?)': (self, type) => self.getControl(type?.replace(SIEMENS_CONTROLS, '') ?? null),
    'void addPlayerListener(SiemensPlayerListener?)': (self, listener) =>
      self.addPlayerListener(listener, 'SiemensPlayerListener'),
  }),
];
