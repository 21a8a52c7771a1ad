import { after, continuation, type Flow, recover } from '../../api/core/flow.ts';
import { Manager, type Player } from '../../api/index.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, invoke, newArray, spendOnElements } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';

const PACKAGE = 'javax/microedition/media/protocol';
const [SOURCE, STREAM] = [`${PACKAGE}/DataSource`, `${PACKAGE}/SourceStream`];
const MIN_TRANSFER_BYTES = 1024;

interface Transfer {
  readonly stream: JavaObject;
  /** The room that each read is given, at least. */
  readonly size: number;
  bytes: Int8Array;
  length: number;
}

const gather = continuation('DataSource.gather', (transfer: Transfer, count: number): Flow<Player> => {
  if (count < 0) return Manager.createPlayer(transfer.bytes.subarray(0, transfer.length));
  const length = Math.min(transfer.length + count, transfer.bytes.length);
  if (transfer.bytes.length - length < transfer.size) {
    const larger = newArray('byte', 2 * length + transfer.size);
    spendOnElements(length);
    larger.set(transfer.bytes);
    transfer.bytes = larger;
  }
  transfer.length = length;
  const { stream, bytes } = transfer;
  return after(
    invoke(STREAM, stream, 'int read(byte[]?, int, int)', bytes, length, bytes.length - length),
    gather,
    transfer,
  );
});

const read = continuation('DataSource.read', (stream: JavaObject, transferSize: number) => {
  const size = Math.max(transferSize, MIN_TRANSFER_BYTES);
  return gather.run({ stream, size, bytes: newArray('byte', size), length: 0 }, 0);
});

const pickStream = continuation('DataSource.pickStream', (_: null, streams: (JavaObject | null)[] | null) => {
  const stream = streams?.[0];
  if (!stream) throw exception('MediaException', 'The source has no stream');
  return after(invoke(STREAM, stream, 'int getTransferSize()'), read, stream);
});

const listStreams = continuation('DataSource.listStreams', (source: JavaObject) =>
  after(invoke(SOURCE, source, 'SourceStream[]? getStreams()'), pickStream, null),
);

const disconnect = (source: JavaObject) => invoke(SOURCE, source, 'void disconnect()');
const give = continuation('DataSource.give', (player: Player) => player);
const succeed = continuation('DataSource.succeed', (source: JavaObject, player: Player) =>
  after(disconnect(source), give, player),
);
const rethrow = continuation('DataSource.rethrow', (thrown: unknown): Player => {
  throw thrown;
});
const fail = continuation('DataSource.fail', (source: JavaObject, thrown: unknown) =>
  after(disconnect(source), rethrow, thrown),
);

const start = continuation('DataSource.start', (source: JavaObject) => {
  const reading = after(invoke(SOURCE, source, 'void start()'), listStreams, source);
  return after(recover(reading, fail, source), succeed, source);
});

/** Reads the whole of the source's first stream, and then disconnects it. */
export function createPlayer(source: JavaObject | null): Flow<Player> {
  checkArgument(source !== null, 'The source is null');
  return after(invoke(SOURCE, source, 'void connect()'), start, source);
}

export const protocolClasses = [
  javaClass<JavaObject & { locator: string | null }>(SOURCE, { modifier: 'abstract', implements: ['Controllable'] })
    .state({ locator: null })
    .methods({
      'new(String? locator)': (self, locator) => Object.assign(self, { locator }),
      'String? getLocator()': (self) => self.locator,
    })
    .abstract(
      'String? getContentType()',
      'void connect() throws IOException',
      'void disconnect()',
      'void start() throws IOException',
      'void stop() throws IOException',
      'SourceStream[]? getStreams()',
    ),
  javaInterface(STREAM, { implements: ['Controllable'] })
    .constants({ 'int NOT_SEEKABLE': 0, 'int SEEKABLE_TO_START': 1, 'int RANDOM_ACCESSIBLE': 2 })
    .abstract(
      'ContentDescriptor? getContentDescriptor()',
      'long getContentLength()',
      'int read(byte[]? b, int off, int len) throws IOException',
      'int getTransferSize()',
      'long seek(long where) throws IOException',
      'long tell()',
      'int getSeekType()',
    ),
  javaClass<JavaObject & { contentType: string | null }>(`${PACKAGE}/ContentDescriptor`)
    .state({ contentType: null })
    .methods({
      'new(String? contentType)': (self, contentType) => Object.assign(self, { contentType }),
      'String? getContentType()': (self) => self.contentType,
    }),
];
