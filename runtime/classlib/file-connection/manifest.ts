import type { ApiManifest } from '../../jvm/binding/api.ts';
import * as classes from './classes.ts';

const FOLDERS = ['memorycard', 'private', 'photos', 'graphics', 'music', 'tones', 'videos', 'recordings'];

export const fileConnection: ApiManifest = {
  id: 'file-connection',
  title: 'Files (JSR-75)',
  prefixes: ['javax/microedition/io/file/'],
  classes,
  schemes: ['file'],
  permissions: ['javax.microedition.io.Connector.file.read', 'javax.microedition.io.Connector.file.write'],
  properties: {
    'microedition.io.file.FileConnection.version': '1.0',
    'file.separator': '/',
    'fileconn.dir.memorycard.name': 'Memory card',
    'fileconn.dir.roots.names': 'Memory card',
    ...Object.fromEntries(FOLDERS.map((folder) => [`fileconn.dir.${folder}`, 'file:///E:/'])),
  },
};
