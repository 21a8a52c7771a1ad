import { after, always, continuation, type Flow, Pending } from '../../../api/core/flow.ts';
import { javaClass, javaException } from '../../../jvm/binding/declaration.ts';
import { exception, isInstance } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { READ, READ_WRITE, type StreamOwner, WRITE } from './connection-streams.ts';

/** Returns the name if it starts with a scheme, as RFC 2396 defines one, and otherwise throws. */
export function checkedName(name: string | null): string {
  if (name !== null && /^[a-z][a-z0-9+.-]*:/i.test(name)) return name;
  throw exception('IllegalArgumentException', `${name} does not start with a protocol`);
}

function open(name: string | null, mode = READ_WRITE): Flow<JavaObject> {
  if (mode < READ || mode > READ_WRITE) throw exception('IllegalArgumentException', `${mode} is not an access mode`);
  const address = checkedName(name);
  const { library, system } = currentMachine();
  const scheme = address.slice(0, address.indexOf(':')).toLowerCase();
  const connection = library.apis.find(({ manifest }) => manifest.schemes?.includes(scheme))?.open?.(address, mode);
  if (connection) return connection;
  system.suite.denied(address);
  // Games that try the network at start-up catch this as an `IOException`, and continue.
  throw exception('ConnectionNotFoundException', 'The handset has no signal');
}

const close = continuation('Connector.close', (connection: StreamOwner) => {
  connection.isOpen = false;
});

const takeStream = continuation('Connector.takeStream', (method: string, connection: JavaObject) => {
  checkArgument(isInstance(connection, 'StreamConnection'), 'The connection has no streams');
  return always(new Pending<JavaObject>('StreamConnection', connection, method, []), close, connection as StreamOwner);
});

/** Opens a connection only to get one stream. Closing the stream then closes the connection. */
function openStream(name: string | null, mode: number, method: string): Flow<JavaObject> {
  return after(open(name, mode), takeStream, method);
}

export function openInputStream(name: string | null): Flow<JavaObject> {
  return openStream(name, READ, 'openInputStream');
}

export const connectorClass = javaClass('javax/microedition/io/Connector')
  .constants({ 'int READ': READ, 'int WRITE': WRITE, 'int READ_WRITE': READ_WRITE })
  .methods({
    'static Connection open(String? name) throws IOException': (name) => open(name),
    'static Connection open(String? name, int mode) throws IOException': (name, mode) => open(name, mode),
    'static Connection open(String? name, int mode, boolean timeouts) throws IOException': (name, mode) =>
      open(name, mode),
    'static InputStream openInputStream(String? name) throws IOException': openInputStream,
    'static DataInputStream openDataInputStream(String? name) throws IOException': (name) =>
      openStream(name, READ, 'openDataInputStream'),
    'static OutputStream openOutputStream(String? name) throws IOException': (name) =>
      openStream(name, WRITE, 'openOutputStream'),
    'static DataOutputStream openDataOutputStream(String? name) throws IOException': (name) =>
      openStream(name, WRITE, 'openDataOutputStream'),
  });

export const connectionNotFoundExceptionClass = javaException(
  'javax/microedition/io/ConnectionNotFoundException',
  'IOException',
);
