import { type Export, Handset, type RadioLink } from '../../../runtime/index.ts';
import type { GatewayApi, PowerOnOptions, Update, WorkerApi } from '../protocol.ts';
import { IndexedStorage } from './indexed-storage.ts';
import { PageNetwork } from './page-network.ts';
import { Phone } from './phone.ts';
import { watchdog } from './watchdog.ts';

const SECOND_DATABASE = 'jamjar-second';

/** A phone whose requests go to the page, and which the page stops if it is stuck. It can have a second player. */
export class ConnectedPhone extends Phone implements WorkerApi {
  override second: ConnectedPhone | null = null;
  private readonly network = new PageNetwork();
  private friend: RadioLink | null = null;

  async connect(gateway: GatewayApi): Promise<void> {
    this.network.gateway = gateway;
  }

  async setDecisions(decisions: ReadonlyMap<string, boolean>): Promise<void> {
    this.network.decisions = decisions;
  }

  override switchOn(options: PowerOnOptions): Promise<Update> {
    this.friend?.close();
    const connected = { ...options, network: this.network, watchdog };
    return super.switchOn(connected);
  }

  async addSecond(gateway: GatewayApi): Promise<void> {
    if (this.second) return;
    const second = new ConnectedPhone(new IndexedStorage(SECOND_DATABASE), this.assets, this.bundled, this.group);
    await second.connect(gateway);
    this.second = second;
  }

  async removeSecond(): Promise<void> {
    await this.second?.putAway();
    this.second = null;
  }

  async copyToSecond(suiteId: string): Promise<{ id: string; isNew: boolean } | null> {
    const { copySuite } = await import('./copy-suite.ts');
    return this.second && copySuite(suiteId, this.handset, this.second.handset);
  }

  async hasSecondLibrary(): Promise<boolean> {
    return (await new IndexedStorage(SECOND_DATABASE).keys('')).length > 0;
  }

  async exportSecond(): Promise<Export> {
    if (this.second) {
      await this.second.storeState();
      return this.second.handset.backup.export();
    }
    const storage = new IndexedStorage(SECOND_DATABASE);
    await storage.claim();
    const handset = await Handset.open({ storage });
    // This says where to get the JARs that have not been downloaded.
    await handset.installBundled(await this.bundled.list());
    return handset.backup.export();
  }

  async link(port: MessagePort): Promise<void> {
    const { linkThrough } = await import('./friend-link.ts');
    this.friend?.close();
    // An earlier moment would bring back connections to a friend who has gone.
    this.friend = linkThrough(port, this.handset, () => this.group.clearHistory());
  }
}
