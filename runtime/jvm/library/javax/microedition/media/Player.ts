import { type Controllable, Player, PlayerListener } from '../../../../../api/index.ts';
import { SoundPlayer } from '../../../../../api/internal.ts';
import { boundClass, boundInterface } from '../../../binding/declaration.ts';

declare module '../../../binding/signature-types.ts' {
  interface JavaTypes {
    Player: Player;
    PlayerListener: PlayerListener;
  }
}

export const playerClasses = [
  boundInterface<Controllable>('javax/microedition/media/Controllable').forward(
    'Control? getControl(String?)',
    'Control[] getControls()',
  ),
  boundInterface<Player>('javax/microedition/media/Player', { implements: ['Controllable'] }, Player).forward(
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
  boundInterface<PlayerListener>('javax/microedition/media/PlayerListener', {}, PlayerListener).abstract(
    'void playerUpdate(Player, String, Object?)',
  ),
  boundClass(SoundPlayer, 'jamjar/SoundPlayer', { implements: ['Player'] }),
];
