import { areEqualBytes, concatenate, hashWords } from '../kernel/bytes.ts';

const PAGE_BYTES = 8192;

interface Page {
  readonly hash: number;
  readonly bytes: Uint8Array;
  refCount: number;
}

/** The pages of each section of a byte string. */
export type Pages = readonly (readonly Page[])[];

/** Stores similar byte strings, such as consecutive snapshots, and keeps each distinct page only once. */
export class PageStore {
  /** The host memory that the pages use, in bytes. */
  size = 0;
  private readonly pages = new Map<number, Page>();

  /**
   * Pages are counted from the start of each section, so a section that has only moved costs nothing.
   * @param earlier What this returned for similar sections, not yet released. Most pages are found there, without hashing.
   */
  add(sections: readonly Uint8Array[], earlier: Pages = []): Pages {
    return sections.map((section, index) => {
      const pages: Page[] = [];
      for (let start = 0; start < section.length; start += PAGE_BYTES) {
        const bytes = section.subarray(start, start + PAGE_BYTES);
        const page = ifHolding(earlier[index]?.[pages.length], bytes) ?? this.pageOf(bytes);
        page.refCount++;
        pages.push(page);
      }
      return pages;
    });
  }

  read(pages: Pages): Uint8Array<ArrayBuffer> {
    return concatenate(pages.flat().map(({ bytes }) => bytes));
  }

  release(pages: Pages): void {
    for (const page of pages.flat()) {
      if (--page.refCount > 0) continue;
      this.size -= page.bytes.length;
      if (this.pages.get(page.hash) === page) this.pages.delete(page.hash);
    }
  }

  private pageOf(bytes: Uint8Array): Page {
    const hash = hashWords(new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2));
    let page = ifHolding(this.pages.get(hash), bytes);
    if (!page) {
      page = { hash, bytes: bytes.slice(), refCount: 0 };
      this.pages.set(hash, page);
      this.size += bytes.length;
    }
    return page;
  }
}

function ifHolding(page: Page | undefined, bytes: Uint8Array): Page | null {
  return page && areEqualBytes(page.bytes, bytes) ? page : null;
}
