import type { ConnectionApi, GatewayApi, PowerOnOptions, Update } from '../protocol.ts';
import { PageNetwork } from './page-network.ts';
import { Phone } from './phone.ts';
import { watchdog } from './watchdog.ts';

/** A phone whose requests go to the page, and which the page stops if it is stuck. */
export class ConnectedPhone extends Phone implements ConnectionApi {
  private readonly network = new PageNetwork();

  async connect(gateway: GatewayApi): Promise<void> {
    this.network.gateway = gateway;
  }

  async setDecisions(decisions: ReadonlyMap<string, boolean>): Promise<void> {
    this.network.decisions = decisions;
  }

  override switchOn(options: PowerOnOptions): Promise<Update> {
    const connected = { ...options, network: this.network, watchdog };
    return super.switchOn(connected);
  }
}
