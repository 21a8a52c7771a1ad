import { type Controllable, Player, PlayerListener } from '../../api/index.ts';
import { SoundPlayer } from '../../api/internal.ts';
import { boundClass, boundInterface } from '../../jvm/binding/declaration.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Player: Player;
    PlayerListener: PlayerListener;
  }
}

export const playerInterfaces = {
  controllable: boundInterface<Controllable>('javax/microedition/media/Controllable').forward(
    'Control? getControl(String? controlType)',
    'Control[] getControls()',
  ),
  player: boundInterface<Player>(
    'javax/microedition/media/Player',
    { implements: ['Controllable'], grows: ['addPlayerListener'] },
    Player,
  ).forward(
    'void realize() throws MediaException',
    'void prefetch() throws MediaException',
    'void start() throws MediaException',
    'void stop() throws MediaException',
    'void deallocate()',
    'void close()',
    'int getState()',
    'long setMediaTime(long now) throws MediaException',
    'long getMediaTime()',
    'long getDuration()',
    'String getContentType()',
    'void setLoopCount(int count)',
    'void addPlayerListener(PlayerListener? playerListener)',
    'void removePlayerListener(PlayerListener? playerListener)',
  ),
  listener: boundInterface<PlayerListener>('javax/microedition/media/PlayerListener', {}, PlayerListener).abstract(
    'void playerUpdate(Player player, String event, Object? eventData)',
  ),
};

export const soundPlayerClass = boundClass(SoundPlayer, 'jamjar/SoundPlayer', { implements: ['Player'] });

export const playerClasses = [...Object.values(playerInterfaces), soundPlayerClass];
