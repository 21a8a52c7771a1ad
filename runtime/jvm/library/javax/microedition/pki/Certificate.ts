import { javaInterface } from '../../../binding/declaration.ts';

export const CertificateInterface = javaInterface('javax/microedition/pki/Certificate').abstract(
  'String? getIssuer()',
  'long getNotAfter()',
  'long getNotBefore()',
  'String? getSerialNumber()',
  'String? getSigAlgName()',
  'String? getSubject()',
  'String? getType()',
  'String? getVersion()',
);
