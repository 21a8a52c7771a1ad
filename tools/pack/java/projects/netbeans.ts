import type { Folder } from '../../folder.ts';
import { ARCHIVE, type JavaProject, NETBEANS_FILE } from './project.ts';
import { readProperties } from './properties.ts';

/** It has the paths of one computer, and is often not published. */
const PRIVATE_FILE = 'nbproject/private/private.properties';
const ATTRIBUTE_GROUPS = ['others', 'midlets', 'apipermissions', 'pushregistry', 'manifest', 'jad'];

/**
 * Reads a NetBeans project's default configuration. Its sources need no preprocessing, because NetBeans saves them with
 * the inactive `//#if` branches commented out.
 */
export function readNetBeansProject(folder: Folder): JavaProject {
  const files = [NETBEANS_FILE, PRIVATE_FILE].filter((path) => folder.has(path));
  const properties = new Map(files.flatMap((path) => [...readProperties(folder, path)]));
  const get = (key: string): string => properties.get(key) ?? '';
  // A reference with no value here is to something of the IDE's, such as its test library.
  const expand = (text: string): string =>
    text.replace(/\$\{(.+?)\}/g, (reference, key) => properties.get(key) ?? reference).replaceAll('\\', '/');
  const pathsOf = (key: string): string[] => get(key).split(/[;:]/).filter(Boolean).map(expand);

  const excludes = `${get('filter.excludes')},${get('filter.more.excludes')}`.split(/\s*,\s*/).filter(Boolean);
  const bundled = pathsOf('libs.classpath');
  const isFolder = (path: string): boolean => !ARCHIVE.test(path) && !path.includes('${');
  const versions = [
    `MicroEdition-Configuration: ${get('platform.configuration')}`,
    `MicroEdition-Profile: ${get('platform.profile')}`,
  ];
  return {
    roots: [pathsOf('src.dir').find(isFolder) ?? 'src', ...bundled.filter(isFolder)].map((path) => ({
      path,
      excludes,
    })),
    libraries: [
      ...bundled.filter((path) => !isFolder(path)).map((path) => ({ path, isPacked: true })),
      ...pathsOf('extra.classpath').map((path) => ({ path, isPacked: false })),
    ],
    attributeText: [...versions, ...ATTRIBUTE_GROUPS.map((group) => get(`manifest.${group}`))].join('\n'),
    charsetOf: () => get('javac.encoding') || get('source.encoding') || undefined,
  };
}
