/** Formats a certificate as MIDP's `Certificate` prescribes. Node exposes neither the version nor the signature algorithm. */
import {
  type AsnType,
  BaseStringBlock,
  type Constructed,
  fromBER,
  type Integer,
  type ObjectIdentifier,
  type UTCTime,
} from 'asn1js';
import type { ServerCertificate } from '../../../runtime/index.ts';

/** Keyed by the bytes of the object identifier. Any other attribute is labelled with those bytes. */
const LABELS: Record<string, string | undefined> = {
  '55:04:03': 'CN',
  '55:04:04': 'SN',
  '55:04:06': 'C',
  '55:04:07': 'L',
  '55:04:08': 'ST',
  '55:04:09': 'STREET',
  '55:04:0A': 'O',
  '55:04:0B': 'OU',
  '2A:86:48:86:F7:0D:01:09:01': 'EmailAddress',
};

/** MIDP asks for the labels of RFC 2459. Later algorithms have those of RFCs 4055, 5758 and 8410. */
const ALGORITHMS: Record<string, string | undefined> = {
  '1.2.840.113549.1.1.2': 'md2WithRSAEncryption',
  '1.2.840.113549.1.1.4': 'md5WithRSAEncryption',
  '1.2.840.113549.1.1.5': 'sha-1WithRSAEncryption',
  '1.2.840.10040.4.3': 'id-dsa-with-sha1',
  '1.2.840.113549.1.1.10': 'id-RSASSA-PSS',
  '1.2.840.113549.1.1.11': 'sha256WithRSAEncryption',
  '1.2.840.113549.1.1.12': 'sha384WithRSAEncryption',
  '1.2.840.113549.1.1.13': 'sha512WithRSAEncryption',
  '1.2.840.10045.4.3.2': 'ecdsa-with-SHA256',
  '1.2.840.10045.4.3.3': 'ecdsa-with-SHA384',
  '1.2.840.10045.4.3.4': 'ecdsa-with-SHA512',
  '1.3.101.112': 'id-Ed25519',
};

/** How RFC 5280 says that a certificate has no end. */
const NEVER = Date.UTC(9999, 11, 31, 23, 59, 59);
const CONTEXT_SPECIFIC = 3;

/** The fields are in the order of RFC 5280, section 4.1. */
export function readCertificate(der: Uint8Array): ServerCertificate {
  const fields = partsOf(partsOf(fromBER(new Uint8Array(der)).result)[0]);
  // The first version, which is numbered 0, leaves its number out.
  const hasVersion = fields[0].idBlock.tagClass === CONTEXT_SPECIFIC;
  const [serialNumber, signature, issuer, validity, subject] = fields.slice(hasVersion ? 1 : 0);
  const [notBefore, notAfter] = partsOf(validity).map((time) => (time as UTCTime).toDate().getTime());
  const algorithm = (partsOf(signature)[0] as ObjectIdentifier).getValue();
  return {
    subject: nameOf(subject),
    issuer: nameOf(issuer),
    version: hasVersion ? String((partsOf(fields[0])[0] as Integer).toBigInt()) : '0',
    // A zero in front only keeps the number positive.
    serialNumber: hexOf(serialNumber).replace(/^00:/, ''),
    signatureAlgorithm: ALGORITHMS[algorithm] ?? algorithm,
    notBefore,
    notAfter: notAfter === NEVER ? null : notAfter,
  };
}

function nameOf(name: AsnType): string {
  const attributes = partsOf(name).flatMap(partsOf).map(partsOf);
  const textOf = (value: AsnType) => (value instanceof BaseStringBlock ? value.getValue() : hexOf(value));
  return attributes.map(([id, value]) => `${LABELS[hexOf(id)] ?? hexOf(id)}=${textOf(value)}`).join(';');
}

const partsOf = (value: AsnType): AsnType[] => (value as Constructed).valueBlock.value;

function hexOf({ valueBeforeDecodeView, idBlock, lenBlock }: AsnType): string {
  const contents = valueBeforeDecodeView.subarray(idBlock.blockLength + lenBlock.blockLength);
  return Array.from(contents, (byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(':');
}
