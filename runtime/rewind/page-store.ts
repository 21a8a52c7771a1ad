import { areEqualBytes, concatenate, hashWords } from '../kernel/bytes.ts';

const PAGE_BYTES = 8192;

export interface Page {
  readonly hash: number;
  readonly bytes: Uint8Array;
  refCount: number;
}

/** Stores similar byte strings, such as consecutive snapshots, and keeps each distinct page only once. */
export class PageStore {
  /** The host memory that the pages use, in bytes. */
  size = 0;
  private readonly pages = new Map<number, Page>();

  /** Pages are counted from the start of each section, so a section that has only moved costs nothing. */
  add(sections: readonly Uint8Array[]): Page[] {
    const pages: Page[] = [];
    for (const section of sections) {
      for (let start = 0; start < section.length; start += PAGE_BYTES) {
        pages.push(this.pageOf(section.subarray(start, start + PAGE_BYTES)));
      }
    }
    return pages;
  }

  read(pages: readonly Page[]): Uint8Array<ArrayBuffer> {
    return concatenate(pages.map(({ bytes }) => bytes));
  }

  release(pages: readonly Page[]): void {
    for (const page of pages) {
      if (--page.refCount > 0) continue;
      this.size -= page.bytes.length;
      if (this.pages.get(page.hash) === page) this.pages.delete(page.hash);
    }
  }

  private pageOf(bytes: Uint8Array): Page {
    const hash = hashWords(new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2));
    let page = this.pages.get(hash);
    if (!page || !areEqualBytes(page.bytes, bytes)) {
      page = { hash, bytes: bytes.slice(), refCount: 0 };
      this.pages.set(hash, page);
      this.size += bytes.length;
    }
    page.refCount++;
    return page;
  }
}
