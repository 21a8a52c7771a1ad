import { isWithin, unsigned } from '../../api/core/arrays.ts';
import { Player } from '../../api/index.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception } from '../../jvm/binding/helpers.ts';
import { checkArgument } from '../cldc/checks.ts';
import { channelVolumeOf, sendMessage } from './midi-device.ts';
import { CONTROLLER, STATUS } from './midi-messages.ts';
import type { PlayerControl } from './transport.ts';

const END_OF_EXCLUSIVE = 0xf7;
const PITCH_BEND = 0xe0;
const DEFAULT_BANK = -1;
/** The highest value of each kind of argument. */
const LIMITS = { channel: 15, bank: 0x3fff, data: 0x7f };

function check({ transport }: PlayerControl, ...values: [keyof typeof LIMITS, number][]): void {
  if (transport.player.getState() < Player.PREFETCHED) {
    throw exception('IllegalStateException', 'The player is not prefetched');
  }
  for (const [kind, value] of values) checkArgument(value >= 0 && value <= LIMITS[kind], `${value} is out of range`);
}

function refuseQuery(self: PlayerControl, ...values: [keyof typeof LIMITS, number][]): never {
  check(self, ...values);
  throw exception('MediaException', 'The banks cannot be queried');
}

/** Of a channel message, with its status. */
const lengthOf = (status: number): number => (status >= STATUS.programChange && status < PITCH_BEND ? 2 : 3);

/** System messages are for other kinds of device, and are dropped. */
function sendShort(self: PlayerControl, type: number, first: number, second: number): void {
  check(self, ['data', first], ['data', second]);
  const isShort = type >= STATUS.noteOff && type <= 0xff && type !== STATUS.exclusive && type !== END_OF_EXCLUSIVE;
  checkArgument(isShort, `${type} is not a short message`);
  if (type < STATUS.exclusive) sendMessage(self.transport, [type, first, second].slice(0, lengthOf(type)));
}

/** Takes any series of messages, with running status. An incomplete one is dropped. */
function sendLong(self: PlayerControl, data: Int8Array | null, offset: number, length: number): number {
  check(self);
  checkArgument(data !== null && isWithin(data.length, offset, length), 'The bytes are not within the array');
  let message: number[] = [];
  for (const byte of unsigned(data).subarray(offset, offset + length)) {
    if (byte > END_OF_EXCLUSIVE) continue;
    if (byte >= STATUS.noteOff && byte !== END_OF_EXCLUSIVE) message = [];
    message.push(byte);
    const [status] = message;
    const isChannels = status >= STATUS.noteOff && status < STATUS.exclusive;
    if (byte === END_OF_EXCLUSIVE) {
      if (status === STATUS.exclusive) sendMessage(self.transport, message);
      message = [];
    } else if (isChannels && message.length === lengthOf(status)) {
      sendMessage(self.transport, message);
      message = [status];
    }
  }
  return length;
}

function setProgram(self: PlayerControl, channel: number, bank: number, program: number): void {
  const number = bank === DEFAULT_BANK ? 0 : bank;
  check(self, ['channel', channel], ['bank', number], ['data', program]);
  sendShort(self, STATUS.controlChange | channel, CONTROLLER.bankHigh, number >> 7);
  sendShort(self, STATUS.controlChange | channel, CONTROLLER.bankLow, number & 0x7f);
  sendShort(self, STATUS.programChange | channel, program, 0);
}

export const midiControlClass = javaClass<PlayerControl>('jamjar/PlayerMidi', {
  extends: 'PlayerControl',
  implements: ['MIDIControl'],
}).methods({
  'void shortMidiEvent(int type, int data1, int data2)': sendShort,
  'int longMidiEvent(byte[]? data, int offset, int length)': sendLong,
  'void setProgram(int channel, int bank, int program)': setProgram,
  'void setChannelVolume(int channel, int volume)': (self, channel, volume) => {
    check(self, ['channel', channel]);
    sendShort(self, STATUS.controlChange | channel, CONTROLLER.volume, volume);
  },
  'int getChannelVolume(int channel)': (self, channel) => {
    check(self, ['channel', channel]);
    return channelVolumeOf(self.transport, channel);
  },
  'boolean isBankQuerySupported()': () => false,
  'int[] getProgram(int channel)': (self, channel) => refuseQuery(self, ['channel', channel]),
  'int[] getBankList(boolean custom)': (self) => refuseQuery(self),
  'int[] getProgramList(int bank)': (self, bank) => refuseQuery(self, ['bank', bank]),
  'String getProgramName(int bank, int prog)': (self, bank, program) =>
    refuseQuery(self, ['bank', bank], ['data', program]),
  'String getKeyName(int bank, int prog, int key)': (self, bank, program, key) =>
    refuseQuery(self, ['bank', bank], ['data', program], ['data', key]),
});
