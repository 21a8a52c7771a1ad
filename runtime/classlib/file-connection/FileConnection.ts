import { javaException, javaInterface } from '../../jvm/binding/declaration.ts';

export const PACKAGE = 'javax/microedition/io/file';

export const fileConnectionTypes = [
  javaInterface(`${PACKAGE}/FileConnection`, { implements: ['StreamConnection'] }).abstract(
    'boolean isOpen()',
    'String getName()',
    'String getPath()',
    'String getURL()',
    'OutputStream openOutputStream(long byteOffset) throws IOException',
    'long totalSize()',
    'long usedSize()',
    'long availableSize()',
    'long fileSize() throws IOException',
    'long directorySize(boolean includeSubDirs) throws IOException',
    'boolean exists()',
    'boolean isDirectory()',
    'boolean canRead()',
    'boolean canWrite()',
    'boolean isHidden()',
    'long lastModified()',
    'void setReadable(boolean readable) throws IOException',
    'void setWritable(boolean writable) throws IOException',
    'void setHidden(boolean hidden) throws IOException',
    'Enumeration list() throws IOException',
    'Enumeration list(String filter, boolean includeHidden) throws IOException',
    'void create() throws IOException',
    'void mkdir() throws IOException',
    'void delete() throws IOException',
    'void rename(String newName) throws IOException',
    'void truncate(long byteOffset) throws IOException',
    'void setFileConnection(String fileName) throws IOException',
  ),
  javaInterface(`${PACKAGE}/FileSystemListener`)
    .constants({ 'int ROOT_ADDED': 0, 'int ROOT_REMOVED': 1 })
    .abstract('void rootChanged(int state, String? rootName)'),
  javaException(`${PACKAGE}/ConnectionClosedException`, 'RuntimeException'),
  javaException(`${PACKAGE}/IllegalModeException`, 'RuntimeException'),
];
