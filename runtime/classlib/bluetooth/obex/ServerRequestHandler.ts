import { javaClass } from '../../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { createHeaderSet } from './HeaderSet.ts';
import { RESPONSE } from './ResponseCodes.ts';

export const HANDLER = 'javax/obex/ServerRequestHandler';

export interface RequestHandler extends JavaObject {
  connectionId: number;
}

const notImplemented = (): number => RESPONSE.OBEX_HTTP_NOT_IMPLEMENTED;

export const requestHandlerClass = javaClass<RequestHandler>(HANDLER)
  .state({ connectionId: -1 })
  .methods({
    'protected new()': () => {},
    'final HeaderSet createHeaderSet()': createHeaderSet,
    'void setConnectionID(long id)': (self, id) => {
      checkArgument(id >= -1n && id <= 0xffffffffn, `${id} is not a connection ID`);
      self.connectionId = Number(id);
    },
    'long getConnectionID()': (self) => BigInt(self.connectionId),
    'int onConnect(HeaderSet? request, HeaderSet? reply)': () => RESPONSE.OBEX_HTTP_OK,
    'void onDisconnect(HeaderSet? request, HeaderSet? reply)': () => {},
    'int onSetPath(HeaderSet? request, HeaderSet? reply, boolean backup, boolean create)': notImplemented,
    'int onDelete(HeaderSet? request, HeaderSet? reply)': notImplemented,
    'int onPut(Operation? op)': notImplemented,
    'int onGet(Operation? op)': notImplemented,
    'void onAuthenticationFailure(byte[]? userName)': () => {},
  });
