import { INSTALL_LIMITS } from '../../runtime/index.ts';
import { MANIFEST_PATH, SCRIPT_PATH, SOURCE_MAP_PATH } from './attributes.ts';
import type { Resource } from './compilers/compiler.ts';
import { COMPILERS } from './compilers/index.ts';
import type { Folder } from './folder.ts';
import { shrinkPng } from './png.ts';
import { type DecodedImage, readImage } from './read-image.ts';

export const IMAGE = /\.(png|jpe?g|gif|bmp)$/i;

export interface PackedResource extends Resource {
  readonly image?: DecodedImage;
}

/** Compiles everything in `res/` for the archive. */
export function compileResources(res: Folder): PackedResource[] {
  // The handset ignores the case of a path, so two paths that differ only in case would collide.
  const owners = new Map([MANIFEST_PATH, SCRIPT_PATH, SOURCE_MAP_PATH].map((own) => [own.toLowerCase(), 'the packer']));
  const packed: PackedResource[] = [];
  let room: number = INSTALL_LIMITS.inflatedBytes;
  for (const [source, resource] of compileFolder(res, '.')) {
    // macOS gives file names in decomposed Unicode (NFD).
    const path = resource.path.normalize();
    const owner = owners.get(path.toLowerCase());
    if (owner) throw res.error(source, `it would be packed as /${path}, which ${owner} also makes`);
    owners.set(path.toLowerCase(), `res/${source}`);
    room -= resource.bytes.length;
    if (room < 0)
      throw res.error(source, `with it the resources pass ${INSTALL_LIMITS.inflatedBytes} bytes, the limit`);
    const image = IMAGE.test(path) ? readImage(res, source, resource.bytes) : undefined;
    packed.push({ path, image, bytes: image ? shrinkPng(resource.bytes, image) : resource.bytes });
  }
  return packed;
}

function* compileFolder(res: Folder, folder: string): Generator<[source: string, Resource]> {
  for (const { path, isFolder } of res.list(folder)) {
    const compiler = COMPILERS.find(({ matches }) => matches.test(isFolder ? `${path}/` : path));
    if (compiler) for (const resource of compiler.compile(path, res)) yield [path, resource];
    else if (isFolder) yield* compileFolder(res, path);
    else yield [path, { path, bytes: res.read(path) }];
  }
}
