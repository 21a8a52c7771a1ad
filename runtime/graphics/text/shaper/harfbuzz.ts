/** Calls the WebAssembly build of HarfBuzz. The loader of harfbuzzjs is asynchronous, and MIDP's calls cannot wait. */

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  __wasm_call_ctors(): void;
  malloc(bytes: number): number;
  free(address: number): void;
  hb_blob_create(data: number, length: number, mode: number, userData: 0, destroy: 0): number;
  hb_face_create(blob: number, index: number): number;
  hb_font_create(face: number): number;
  hb_font_set_scale(font: number, x: number, y: number): void;
  hb_buffer_create(): number;
  hb_buffer_clear_contents(buffer: number): void;
  hb_buffer_add_utf16(buffer: number, text: number, length: number, start: number, count: number): void;
  hb_buffer_set_direction(buffer: number, direction: number): void;
  hb_buffer_guess_segment_properties(buffer: number): void;
  hb_buffer_get_length(buffer: number): number;
  hb_buffer_get_glyph_infos(buffer: number, length: 0): number;
  hb_buffer_get_glyph_positions(buffer: number, length: 0): number;
  hb_shape(font: number, buffer: number, features: 0, count: 0): void;
}

/** Distances are in pixels, with fractions, and `y` points up. */
export interface ShapedGlyph {
  readonly id: number;
  /** The index of the first character that it stands for. */
  readonly cluster: number;
  readonly advance: number;
  readonly x: number;
  readonly y: number;
}

const PAGE_BYTES = 0x10000;
const MEMORY_MODE_WRITABLE = 2;
const DIRECTION = { leftToRight: 4, rightToLeft: 5 };
/** The size of `hb_glyph_info_t` and of `hb_glyph_position_t`. */
const RECORD_WORDS = 5;
const UNITS_PER_PIXEL = 64;

export class HarfBuzz {
  private readonly calls: Exports;
  private readonly buffer: number;

  constructor(wasm: Uint8Array) {
    const abort = (): never => {
      throw new Error('HarfBuzz has aborted');
    };
    const env = {
      emscripten_resize_heap: (bytes: number): number => {
        const { memory } = this.calls;
        memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES));
        return 1;
      },
      _abort_js: abort,
      _setitimer_js: abort,
      _emscripten_runtime_keepalive_clear: abort,
    };
    const imports = { env, wasi_snapshot_preview1: { proc_exit: abort } };
    this.calls = new WebAssembly.Instance(new WebAssembly.Module(wasm), imports).exports as Exports;
    this.calls.__wasm_call_ctors();
    this.buffer = this.calls.hb_buffer_create();
  }

  /** Loads an OpenType file for good, and returns its handle. */
  loadFont(file: Uint8Array): number {
    const { calls } = this;
    const address = calls.malloc(file.length);
    new Uint8Array(calls.memory.buffer).set(file, address);
    const blob = calls.hb_blob_create(address, file.length, MEMORY_MODE_WRITABLE, 0, 0);
    return calls.hb_font_create(calls.hb_face_create(blob, 0));
  }

  /** Shapes a text of one script and one direction. The glyphs are in order from left to right. */
  shape(font: number, pixelsPerEm: number, text: string, isRightToLeft: boolean): ShapedGlyph[] {
    const { calls, buffer } = this;
    const address = calls.malloc(2 * text.length);
    const units = new Uint16Array(calls.memory.buffer, address, text.length);
    for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
    calls.hb_buffer_clear_contents(buffer);
    calls.hb_buffer_add_utf16(buffer, address, text.length, 0, text.length);
    calls.free(address);
    calls.hb_buffer_set_direction(buffer, isRightToLeft ? DIRECTION.rightToLeft : DIRECTION.leftToRight);
    calls.hb_buffer_guess_segment_properties(buffer);
    calls.hb_font_set_scale(font, pixelsPerEm * UNITS_PER_PIXEL, pixelsPerEm * UNITS_PER_PIXEL);
    calls.hb_shape(font, buffer, 0, 0);

    const infos = calls.hb_buffer_get_glyph_infos(buffer, 0) >> 2;
    const positions = calls.hb_buffer_get_glyph_positions(buffer, 0) >> 2;
    const words = new Int32Array(calls.memory.buffer);
    return Array.from({ length: calls.hb_buffer_get_length(buffer) }, (_, index) => {
      const [info, position] = [infos + index * RECORD_WORDS, positions + index * RECORD_WORDS];
      return {
        id: words[info],
        cluster: words[info + 2],
        advance: words[position] / UNITS_PER_PIXEL,
        x: words[position + 2] / UNITS_PER_PIXEL,
        y: words[position + 3] / UNITS_PER_PIXEL,
      };
    });
  }
}
