import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { invoke } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { readAll } from '../cldc/io/streams.ts';
import { openInputStream } from '../midp/io/Connector.ts';
import { hasScheme, loadObjects } from './file/load.ts';
import { checkFile } from './file/reader.ts';
import { PACKAGE } from './kinds.ts';
import { checkIndex } from './members.ts';
import type { Object3D } from './Object3D.ts';

/**
 * A thread can be suspended while it reads a connection, and a half-read scene is not plain data. So a load that meets
 * a URI stops, downloads that file, and starts again.
 */
interface Request {
  readonly file: string | Uint8Array;
  readonly downloads: Map<string, Uint8Array>;
}

interface Download {
  readonly request: Request;
  readonly uri: string;
  stream: JavaObject | null;
}

class NeedsDownload {
  constructor(readonly uri: string) {}
}

function load(request: Request): Flow<Object3D[]> {
  try {
    return loadObjects(request.file, (name) => {
      const bytes = hasScheme(name) ? request.downloads.get(name) : currentMachine().system.archive.readResource(name);
      if (bytes === undefined) throw new NeedsDownload(name);
      checkFile(bytes !== null, 'the suite has no such file');
      return bytes;
    });
  } catch (error) {
    if (!(error instanceof NeedsDownload)) throw error;
    return after(openInputStream(error.uri), read, { request, uri: error.uri, stream: null });
  }
}

const read = continuation('m3g.Loader.read', (download: Download, stream: JavaObject): Flow<Object3D[]> => {
  download.stream = stream;
  return after(readAll(stream), close, download);
});

const close = continuation('m3g.Loader.close', ({ request, uri, stream }: Download, bytes: Int8Array) => {
  request.downloads.set(uri, new Uint8Array(bytes));
  return after(invoke('InputStream', stream as JavaObject, 'void close()'), restart, request);
});

const restart = continuation('m3g.Loader.restart', load);

export const loaderClass = javaClass(`${PACKAGE}/Loader`).methods({
  'static Object3D[] load(String name) throws IOException': (name) => load({ file: name, downloads: new Map() }),
  'static Object3D[] load(byte[] data, int offset) throws IOException': (data, offset) => {
    const file = new Uint8Array(data.buffer, data.byteOffset, data.length).subarray(checkIndex(offset, data.length));
    return load({ file, downloads: new Map() });
  },
});
