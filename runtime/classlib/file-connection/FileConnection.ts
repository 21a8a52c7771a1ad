import { javaException, javaInterface } from '../../jvm/binding/declaration.ts';

export const PACKAGE = 'javax/microedition/io/file';

export const fileConnectionTypes = [
  javaInterface(`${PACKAGE}/FileConnection`, { implements: ['StreamConnection'] }).abstract(
    'boolean isOpen()',
    'String getName()',
    'String getPath()',
    'String getURL()',
    'OutputStream openOutputStream(long)',
    'long totalSize()',
    'long usedSize()',
    'long availableSize()',
    'long fileSize()',
    'long directorySize(boolean)',
    'boolean exists()',
    'boolean isDirectory()',
    'boolean canRead()',
    'boolean canWrite()',
    'boolean isHidden()',
    'long lastModified()',
    'void setReadable(boolean)',
    'void setWritable(boolean)',
    'void setHidden(boolean)',
    'Enumeration list()',
    'Enumeration list(String, boolean)',
    'void create()',
    'void mkdir()',
    'void delete()',
    'void rename(String)',
    'void truncate(long)',
    'void setFileConnection(String)',
  ),
  javaInterface(`${PACKAGE}/FileSystemListener`)
    .constants({ 'int ROOT_ADDED': 0, 'int ROOT_REMOVED': 1 })
    .abstract('void rootChanged(int, String?)'),
  javaException(`${PACKAGE}/ConnectionClosedException`, 'RuntimeException'),
  javaException(`${PACKAGE}/IllegalModeException`, 'RuntimeException'),
];
