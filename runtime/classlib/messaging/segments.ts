/** How many segments a message needs, according to appendix A of JSR-120. */

/** The 7-bit alphabet of GSM 03.38, and the characters of its extension table, which take two places. */
const GSM_TEXT = /^[\n\r\f -_a-~£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà€]*$/;
const GSM_EXTENDED = /[\f^{}\\[~\]|€]/g;

/** The capacity of a single segment and of each of several: first without a port number, then with one. */
const CAPACITIES = {
  gsm: [160, 152, 152, 145],
  ucs2: [70, 66, 66, 63],
  binary: [140, 133, 133, 127],
};
const MAX_SEGMENTS = 10;

/** 0 means that the message is too long to send. */
export function segmentsOf(payload: string | Int8Array, hasPort: boolean): number {
  const coding = typeof payload !== 'string' ? 'binary' : GSM_TEXT.test(payload) ? 'gsm' : 'ucs2';
  const length = payload.length + (coding === 'gsm' ? ((payload as string).match(GSM_EXTENDED)?.length ?? 0) : 0);
  const [alone, each] = CAPACITIES[coding].slice(hasPort ? 2 : 0);
  const segments = length <= alone ? 1 : Math.ceil(length / each);
  return segments > MAX_SEGMENTS ? 0 : segments;
}
