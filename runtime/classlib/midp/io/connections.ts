import { javaInterface } from '../../../jvm/binding/declaration.ts';

/** The connections of CLDC. No class of the handset's implements them, but suites name them and write their own. */
export const connectionInterfaces = [
  javaInterface('javax/microedition/io/Connection').abstract('void close() throws IOException'),
  javaInterface('javax/microedition/io/InputConnection', { implements: ['Connection'] }).abstract(
    'DataInputStream? openDataInputStream() throws IOException',
    'InputStream? openInputStream() throws IOException',
  ),
  javaInterface('javax/microedition/io/OutputConnection', { implements: ['Connection'] }).abstract(
    'DataOutputStream? openDataOutputStream() throws IOException',
    'OutputStream? openOutputStream() throws IOException',
  ),
  javaInterface('javax/microedition/io/StreamConnection', { implements: ['InputConnection', 'OutputConnection'] }),
  javaInterface('javax/microedition/io/ContentConnection', { implements: ['StreamConnection'] }).abstract(
    'String? getEncoding()',
    'long getLength()',
    'String? getType()',
  ),
  javaInterface('javax/microedition/io/StreamConnectionNotifier', { implements: ['Connection'] }).abstract(
    'StreamConnection? acceptAndOpen() throws IOException',
  ),
  javaInterface('javax/microedition/io/Datagram', { implements: ['DataInput', 'DataOutput'] }).abstract(
    'String? getAddress()',
    'byte[]? getData()',
    'int getLength()',
    'int getOffset()',
    'void reset()',
    'void setAddress(String? addr) throws IOException',
    'void setAddress(Datagram? reference)',
    'void setData(byte[]? buffer, int offset, int len)',
    'void setLength(int len)',
  ),
  javaInterface('javax/microedition/io/DatagramConnection', { implements: ['Connection'] }).abstract(
    'int getMaximumLength() throws IOException',
    'int getNominalLength() throws IOException',
    'Datagram? newDatagram(int size) throws IOException',
    'Datagram? newDatagram(int size, String? addr) throws IOException',
    'Datagram? newDatagram(byte[]? buf, int size) throws IOException',
    'Datagram? newDatagram(byte[]? buf, int size, String? addr) throws IOException',
    'void receive(Datagram? dgram) throws IOException',
    'void send(Datagram? dgram) throws IOException',
  ),
];
