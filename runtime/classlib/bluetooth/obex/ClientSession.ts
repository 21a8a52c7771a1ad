import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../../jvm/binding/declaration.ts';
import { newObject } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { checkOpen, ioException } from '../../midp/io/connection-streams.ts';
import { type Channel, checkConnected } from '../channels.ts';
import { hexOfNumber } from '../hex.ts';
import { createHeaderSet, headersIn, receivedHeaderSet } from './HeaderSet.ts';
import { newOperation } from './Operation.ts';
import { OPCODE, PATH_FLAG } from './packets.ts';
import { RESPONSE } from './ResponseCodes.ts';
import { CONNECT_PREAMBLE, type Session } from './session.ts';
import { checkHeadersFit, newTransfer, pursue, type Transfer } from './transfer.ts';

const NAME = 'jamjar/ObexClient';

interface ClientSession extends Session {
  /** Whether the server has accepted CONNECT. */
  isInSession: boolean;
  lastTransfer: Transfer | null;
}

export const newClientSession = (channel: Channel): JavaObject => newObject<ClientSession>(NAME, { channel });

function begin(self: ClientSession, opcode: number, headers: JavaObject | null, preamble?: string): Transfer {
  const transfer = newTransfer(self, opcode, headersIn(headers), preamble);
  checkOpen(self);
  checkConnected(self.channel);
  if (self.isInSession === (opcode === OPCODE.connect)) {
    throw ioException(self.isInSession ? 'The session has begun already' : 'The session has not begun');
  }
  if (self.lastTransfer?.responseCode === null) throw ioException('Another operation is in progress');
  checkHeadersFit(transfer);
  self.lastTransfer = transfer;
  return transfer;
}

/** Makes a request that has no body, and gives the headers of its response. */
function request(...details: Parameters<typeof begin>): Flow<JavaObject> {
  const transfer = Object.assign(begin(...details), { isRequestComplete: true });
  return after(pursue.run({ transfer, aim: 'finish' }, undefined), conclude, transfer);
}

const conclude = continuation('ClientSession.conclude', (transfer: Transfer) => {
  const { opcode, responseCode, receivedHeaders } = transfer;
  if (responseCode === RESPONSE.OBEX_HTTP_OK && (opcode === OPCODE.connect || opcode === OPCODE.disconnect)) {
    (transfer.session as ClientSession).isInSession = opcode === OPCODE.connect;
  }
  return receivedHeaderSet(receivedHeaders, responseCode);
});

export const clientSessionClasses = [
  javaInterface('javax/obex/ClientSession', { implements: ['Connection'] }).abstract(
    'void setAuthenticator(Authenticator? auth)',
    'HeaderSet? createHeaderSet()',
    'void setConnectionID(long id)',
    'long getConnectionID()',
    'HeaderSet? connect(HeaderSet? headers) throws IOException',
    'HeaderSet? disconnect(HeaderSet? headers) throws IOException',
    'HeaderSet? setPath(HeaderSet? headers, boolean backup, boolean create) throws IOException',
    'HeaderSet? delete(HeaderSet? headers) throws IOException',
    'Operation? get(HeaderSet? headers) throws IOException',
    'Operation? put(HeaderSet? headers) throws IOException',
  ),
  javaClass<ClientSession>(NAME, { extends: 'ObexSession', implements: ['ClientSession'] })
    .state({ isInSession: false, lastTransfer: null })
    .methods({
      'void setAuthenticator(Authenticator auth)': (self, authenticator) => Object.assign(self, { authenticator }),
      'HeaderSet createHeaderSet()': createHeaderSet,
      'void setConnectionID(long id)': (self, id) => {
        checkArgument(BigInt.asUintN(32, id) === id, `${id} is not a connection ID`);
        self.connectionId = Number(id);
      },
      'long getConnectionID()': (self) => BigInt(self.connectionId),
      'HeaderSet connect(HeaderSet? headers)': (self, headers) =>
        request(self, OPCODE.connect, headers, CONNECT_PREAMBLE),
      'HeaderSet disconnect(HeaderSet? headers)': (self, headers) => request(self, OPCODE.disconnect, headers),
      'HeaderSet setPath(HeaderSet? headers, boolean backup, boolean create)': (self, headers, backUp, create) => {
        const flags = (backUp ? PATH_FLAG.backUp : 0) | (create ? 0 : PATH_FLAG.mustExist);
        return request(self, OPCODE.setPath, headers, `${hexOfNumber(flags, 1)}00`);
      },
      'HeaderSet delete(HeaderSet? headers)': (self, headers) => request(self, OPCODE.put, headers),
      'Operation get(HeaderSet? headers)': (self, headers) => newOperation(begin(self, OPCODE.get, headers)),
      'Operation put(HeaderSet? headers)': (self, headers) => newOperation(begin(self, OPCODE.put, headers)),
    }),
];
