import { javaInterface } from '../../../jvm/binding/declaration.ts';

/** The connections of CLDC. No class of the handset's implements them, but suites name them and write their own. */
export const connectionInterfaces = [
  javaInterface('javax/microedition/io/Connection').abstract('void close()'),
  javaInterface('javax/microedition/io/InputConnection', { implements: ['Connection'] }).abstract(
    'DataInputStream? openDataInputStream()',
    'InputStream? openInputStream()',
  ),
  javaInterface('javax/microedition/io/OutputConnection', { implements: ['Connection'] }).abstract(
    'DataOutputStream? openDataOutputStream()',
    'OutputStream? openOutputStream()',
  ),
  javaInterface('javax/microedition/io/StreamConnection', { implements: ['InputConnection', 'OutputConnection'] }),
  javaInterface('javax/microedition/io/ContentConnection', { implements: ['StreamConnection'] }).abstract(
    'String? getEncoding()',
    'long getLength()',
    'String? getType()',
  ),
  javaInterface('javax/microedition/io/StreamConnectionNotifier', { implements: ['Connection'] }).abstract(
    'StreamConnection? acceptAndOpen()',
  ),
  javaInterface('javax/microedition/io/Datagram', { implements: ['DataInput', 'DataOutput'] }).abstract(
    'String? getAddress()',
    'byte[]? getData()',
    'int getLength()',
    'int getOffset()',
    'void reset()',
    'void setAddress(String?)',
    'void setAddress(Datagram?)',
    'void setData(byte[]?, int, int)',
    'void setLength(int)',
  ),
  javaInterface('javax/microedition/io/DatagramConnection', { implements: ['Connection'] }).abstract(
    'int getMaximumLength()',
    'int getNominalLength()',
    'Datagram? newDatagram(int)',
    'Datagram? newDatagram(int, String?)',
    'Datagram? newDatagram(byte[]?, int)',
    'Datagram? newDatagram(byte[]?, int, String?)',
    'void receive(Datagram?)',
    'void send(Datagram?)',
  ),
];
