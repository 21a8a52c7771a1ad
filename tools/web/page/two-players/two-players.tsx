/** All that a second player needs. `components/tools/two-players-tool.tsx` loads it on demand. */
import type { VNode } from 'preact';
import { Button } from '../components/button.tsx';
import type { App } from '../model/app.ts';
import { Friend } from './friend.ts';
import { FriendDialog } from './friend-dialog.tsx';
import { Pair } from './pair.ts';
import { pairMessages } from './pair-messages.ts';
import { PairStage } from './pair-stage.tsx';
import { PairTools } from './pair-tools.tsx';

export class TwoPlayers {
  readonly pair: Pair;
  readonly friend: Friend;

  constructor(first: App) {
    this.pair = new Pair(first);
    this.friend = new Friend(first);
  }

  readonly Stage = (): VNode => <PairStage pair={this.pair} />;
  readonly Tools = (): VNode => <PairTools pair={this.pair} />;
  readonly Dialog = (): VNode => <FriendDialog friend={this.friend} />;
  readonly RemoveButton = (): VNode => <Button onClick={() => this.pair.remove()}>{pairMessages().remove}</Button>;
}
