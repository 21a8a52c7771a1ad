import { once } from 'node:events';
import { connect } from 'node:net';
import { PacketReader, PacketWriter } from '../../tools/shared/jdwp/packets.ts';

const HANDSHAKE = 'JDWP-Handshake';
export const EVENTS = { step: 1, breakpoint: 2, classPrepare: 8, vmStart: 90, vmDeath: 99 };

/** A debugger that needs no Java, and that can send what no real one would. */
export class Client {
  lastId = 0;
  packets = [];
  received = Buffer.alloc(0);

  static async attach(port) {
    const client = new Client(connect(port, '127.0.0.1'));
    client.socket.write(HANDSHAKE);
    await client.until(() => client.greeting);
    return client;
  }

  constructor(socket) {
    this.socket = socket.setNoDelay().on('error', () => {});
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('data', (bytes) => {
      this.received = Buffer.concat([this.received, bytes]);
      this.greeting ??= this.take(HANDSHAKE.length);
      while (this.received.length >= 4 && this.received.length >= this.received.readInt32BE()) {
        this.packets.push(this.take(this.received.readInt32BE()));
      }
    });
  }

  /** Resolves to a reader of the reply, with its `error`. */
  async send(set, number, write = (out) => out) {
    const id = ++this.lastId;
    const body = write(new PacketWriter()).written;
    this.socket.write(
      new PacketWriter()
        .int(11 + body.length)
        .int(id)
        .byte(0)
        .byte(set)
        .byte(number)
        .raw(body).written,
    );
    const reply = await this.packet((packet) => packet[8] === 0x80 && packet.readInt32BE(4) === id);
    return Object.assign(new PacketReader(reply.subarray(11)), { error: reply.readInt16BE(9) });
  }

  /** Waits for an event, and resolves to a reader of what follows its request's id. */
  async event(kind) {
    return new PacketReader((await this.packet((packet) => packet[8] === 0 && packet[16] === kind)).subarray(21));
  }

  resume() {
    return this.send(1, 9);
  }

  /** Runs until a class of this source file is prepared, and resolves to its id. */
  async untilPrepared(sourceName) {
    await this.send(15, 1, (out) =>
      out.byte(EVENTS.classPrepare).byte(2).int(2).byte(12).string(sourceName).byte(1).int(1),
    );
    await this.resume();
    const event = await this.event(EVENTS.classPrepare);
    return [event.long(), event.byte(), event.long()][2];
  }

  /** Runs until a method begins, and resolves to the thread's id. */
  async runTo(classId, name) {
    const reply = await this.send(2, 5, (out) => out.long(classId));
    const methods = reply.list(() => [reply.long(), reply.string(), reply.string(), reply.int()]);
    const [methodId] = methods.find((method) => method[1] === name);
    await this.send(15, 1, (out) =>
      out.byte(EVENTS.breakpoint).byte(2).int(1).byte(7).byte(1).long(classId).long(methodId).long(0),
    );
    await this.resume();
    return (await this.event(EVENTS.breakpoint)).long();
  }

  take(length) {
    const taken = this.received.subarray(0, length);
    this.received = this.received.subarray(length);
    return taken;
  }

  async packet(test) {
    await this.until(() => this.packets.some(test));
    return this.packets.splice(this.packets.findIndex(test), 1)[0];
  }

  async until(test) {
    while (!test()) {
      const data = once(this.socket, 'data').then(
        () => true,
        () => false,
      );
      if (!(await Promise.race([data, this.closed.then(() => false)])) && !test()) throw new Error('Disconnected');
    }
  }
}
