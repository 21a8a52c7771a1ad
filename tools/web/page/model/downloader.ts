import { signal } from '@preact/signals-core';
import { INSTALL_LIMITS, isDescriptor, jarAddressIn } from '../../../../runtime/index.ts';
import { readBody } from '../../download.ts';
import { defineMessages } from '../language.ts';
import { webAddress } from './addresses.ts';
import type { Installer } from './installer.ts';
import type { Notices } from './notices.ts';
import type { Questions } from './questions.ts';
import { withRelay } from './relay.ts';

const MAX_MB = INSTALL_LIMITS.archiveBytes / 2 ** 20;

const messages = defineMessages(
  {
    failed: 'Could not download the game',
    notAnAddress: 'Give a web address, such as https://example.com/game.jar',
    unreachable: (host: string) =>
      `${host} could not be reached, redirects to another site, or does not let web pages read its files. ` +
      'Download the file in your browser, and add it from there.',
    answered: (host: string, status: number) => `${host} answered ${status}`,
    tooLarge: `It is larger than ${MAX_MB} MB, which is the limit for a suite`,
    elsewhere: (host: string) => `Download the JAR from ${host}?`,
    elsewhereWhy: 'The descriptor names a JAR on another site.',
    download: 'Download',
  },
  {
    'zh-CN': {
      failed: '无法下载游戏',
      notAnAddress: '请输入网址，例如 https://example.com/game.jar',
      unreachable: (host) => `${host} 无法访问、跳转到了其他网站，或不允许网页读取其文件。请先用浏览器下载，再添加。`,
      answered: (host, status) => `${host} 返回了 ${status}`,
      tooLarge: `文件超过了 ${MAX_MB} MB 的上限`,
      elsewhere: (host) => `从 ${host} 下载 JAR？`,
      elsewhereWhy: '描述文件指向的 JAR 在另一个网站上。',
      download: '下载',
    },
  },
);

export interface Progress {
  name: string;
  bytes: number;
  /** `null` if the server does not say. */
  total: number | null;
  cancel(): void;
}

/** Installs from an address that the user has typed. It asks before it goes to any other server. */
export class Downloader {
  readonly progress = signal<Progress | null>(null);

  constructor(
    private readonly installer: Installer,
    private readonly notices: Notices,
    private readonly questions: Questions,
  ) {}

  async install(typed: string): Promise<void> {
    const address = typed.trim();
    const files = await this.notices.attempt(messages().failed, () =>
      this.fetchSuite(webAddress(address.includes('://') ? address : `https://${address}`)),
    );
    if (files) this.installer.add(files);
  }

  private async fetchSuite(url: URL | null): Promise<File[] | null> {
    const t = messages();
    if (!url) throw new Error(t.notAnAddress);
    const first = await this.fetchFile(url);
    if (!first) return null;
    const bytes = new Uint8Array(await first.file.slice(0, INSTALL_LIMITS.attributeBytes).arrayBuffer());
    const named = isDescriptor(first.file) && jarAddressIn(bytes);
    const jarUrl = named && webAddress(named, first.url);
    if (!jarUrl) return [first.file];
    const question = { title: t.elsewhere(jarUrl.host), text: t.elsewhereWhy, choices: { yes: t.download } };
    if (jarUrl.origin !== url.origin && !(await this.questions.ask(question))) return null;
    const jar = await this.fetchFile(jarUrl);
    return jar && [first.file, jar.file];
  }

  /** Resolves to the file and to where it was found in the end, or to `null` if the user cancels. */
  private async fetchFile(url: URL): Promise<{ file: File; url: URL } | null> {
    const controller = new AbortController();
    const report = (bytes: number, total: number | null) => {
      this.progress.value = { name: nameIn(url), bytes, total, cancel: () => controller.abort() };
    };
    const options = { credentials: 'omit', referrerPolicy: 'no-referrer', signal: controller.signal } as const;
    report(0, null);
    try {
      return await withRelay(url, async (fetch) => {
        const response = await fetch(url.href, options).catch(() => null);
        if (!response) throw new Error(messages().unreachable(url.host));
        if (!response.ok) throw new Error(messages().answered(url.host, response.status));
        const found = new URL(response.url);
        const isJad = response.headers.get('content-type')?.startsWith('text/vnd.sun.j2me.app-descriptor');
        const name = nameIn(found).replace(/(\.jad)?$/i, (ending) => ending || (isJad ? '.jad' : ''));
        return { file: new File([await readSuiteFile(response, report)], name), url: found };
      });
    } catch (error) {
      if (controller.signal.aborted) return null;
      throw error;
    } finally {
      this.progress.value = null;
    }
  }
}

function readSuiteFile(response: Response, report: (bytes: number, total: number | null) => void): Promise<Blob> {
  const total = Number(response.headers.get('content-length')) || null;
  return readBody(response, (bytes) => {
    if (Math.max(bytes, total ?? 0) > INSTALL_LIMITS.archiveBytes) throw new Error(messages().tooLarge);
    report(bytes, total);
  });
}

function nameIn({ pathname, host }: URL): string {
  const name = pathname.split('/').at(-1) || host;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
