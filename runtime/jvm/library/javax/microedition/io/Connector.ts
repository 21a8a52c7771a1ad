import { platform } from '../../../../../api/core/context.ts';
import { javaClass, javaException } from '../../../binding/declaration.ts';
import { exception } from '../../../binding/helpers.ts';

const MODES = { 'int READ': 1, 'int WRITE': 2, 'int READ_WRITE': 3 };

/** Returns a name that starts with a scheme, as RFC 2396 spells one, and throws for any other. */
export function checkedName(name: string | null): string {
  if (name !== null && /^[a-z][a-z0-9+.-]*:/i.test(name)) return name;
  throw exception('IllegalArgumentException', `${name} does not start with a protocol`);
}

/** The handset has no signal. Games that try the network at start-up catch this as an `IOException`, and carry on. */
function open(name: string | null, mode = MODES['int READ_WRITE']): never {
  if (!Object.values(MODES).includes(mode))
    throw exception('IllegalArgumentException', `${mode} is not an access mode`);
  platform().suite.denied(checkedName(name));
  throw exception('ConnectionNotFoundException', 'The handset has no signal');
}

export const ConnectorClass = javaClass('javax/microedition/io/Connector')
  .constants(MODES)
  .methods({
    'static Connection open(String?)': (name) => open(name),
    'static Connection open(String?, int)': (name, mode) => open(name, mode),
    'static Connection open(String?, int, boolean)': (name, mode) => open(name, mode),
    'static InputStream openInputStream(String?)': (name) => open(name),
    'static DataInputStream openDataInputStream(String?)': (name) => open(name),
    'static OutputStream openOutputStream(String?)': (name) => open(name),
    'static DataOutputStream openDataOutputStream(String?)': (name) => open(name),
  });

export const ConnectionNotFoundExceptionClass = javaException(
  'javax/microedition/io/ConnectionNotFoundException',
  'IOException',
);
