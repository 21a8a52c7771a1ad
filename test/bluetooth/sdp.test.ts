import {
  decodeRecord,
  encodeRecord,
  sequence,
  TYPE,
  uuidElement,
  uuidOf,
} from '../../runtime/classlib/bluetooth/sdp.ts';

const RECORD = new Map([
  [1, sequence(uuidElement(uuidOf(0x1101)), { dataType: TYPE.NULL, datum: null })],
  [0x100, { dataType: TYPE.STRING, datum: 'é' }],
  [0x200, { dataType: TYPE.INT_2, datum: -2n }],
]);
const HEX = '360026' + '090001360012' + '1c0000110100001000800000805f9b34fb00' + '090100260002c3a9' + '09020011fffe';

test('a record is an SDP attribute list', () => {
  expect(encodeRecord(RECORD)).toBe(HEX);
  expect(decodeRecord(HEX)).toEqual(RECORD);
});

test('a damaged record is read or dropped, and nothing is thrown', () => {
  for (let at = 0; at < HEX.length; at += 2) {
    expect(decodeRecord(HEX.slice(0, at))).toBeNull();
    for (let byte = 0; byte < 256; byte++)
      decodeRecord(HEX.slice(0, at) + byte.toString(16).padStart(2, '0') + HEX.slice(at + 2));
  }
});

test('a record that is too large or too deep is refused at both ends', () => {
  expect(encodeRecord(new Map([[1, { dataType: TYPE.STRING, datum: 'x'.repeat(4096) }]]))).toBeNull();
  let deep = '00';
  for (let depth = 0; depth < 1000; depth++) deep = `36${(deep.length / 2).toString(16).padStart(4, '0')}${deep}`;
  expect(decodeRecord(deep)).toBeNull();
});
