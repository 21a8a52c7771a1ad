import { type References, referencesOf } from '../../analysis/references.ts';
import { MEGABYTE } from '../../kernel/bytes.ts';
import { isSupported } from '../../kernel/charsets.ts';
import { type DeclaredMidlet, declaredMidlets } from '../../kernel/midlet-list.ts';
import { formatOf, SUITE_FORMAT, scriptPathOf } from '../../script/format.ts';
import { Archive } from '../../system/archive.ts';
import { chooseHandset } from '../choice/handset-choice.ts';
import { type Attributes, isUtf8, mergeAttributes, parseAttributes, UNDECODABLE } from './attributes.ts';
import { type Diagnostic, diagnostic } from './diagnostic.ts';
import { baseName, type SuiteFile, stemOf } from './files.ts';
import { jarHashOf } from './identity.ts';
import { InstallError } from './install-error.ts';
import { manifestPath } from './jar.ts';
import { INSTALL_LIMITS } from './limits.ts';
import { discoverMidlets, hasClass, movedClassOf } from './midlets.ts';
import type { SuiteContent } from './stored-format.ts';
import { openPackage, type SuitePackage } from './suite-package.ts';
import { compareVersions } from './versions.ts';
import type { Entries } from './zip.ts';

const NONE: Attributes = new Map();
/** Of one kind. */
const MAX_NOTES = 10;

/** A suite that has been read and validated, and is not yet installed. */
export interface Candidate {
  readonly content: SuiteContent;
  readonly jar: Uint8Array;
  readonly entries: Entries;
  readonly references: References;
  /** Messages for the user about irregularities in its files. */
  readonly notes: readonly Diagnostic[];
}

export interface ReadOptions {
  /** Reads the JAR alone, so that a suite whose descriptor was refused with 905 or 906 can be installed. */
  ignoreDescriptor?: boolean;
  /** The character set of a descriptor or manifest that is not UTF-8, such as `GBK`. */
  charset?: string;
}

/** Reads and validates a suite's files. A failure is an `InstallError`. */
export async function readCandidate(files: readonly SuiteFile[], options: ReadOptions): Promise<Candidate> {
  const { charset, ignoreDescriptor = false } = options;
  if (charset !== undefined && !isSupported(charset)) {
    throw new InstallError(906, diagnostic('unknownCharset', charset));
  }
  const source = await openPackage(files, ignoreDescriptor);
  return new CandidateReader(source, charset).toCandidate().catch((error: unknown) => {
    const isWrongGuess = error instanceof InstallError && error.status === 905 && files.some(({ isGuess }) => isGuess);
    if (!isWrongGuess) throw error;
    return new CandidateReader({ ...source, jad: null }, charset).toCandidate();
  });
}

class CandidateReader {
  private readonly notes: Diagnostic[] = [];
  private readonly archive: Archive;
  private readonly references: References;
  private readonly discovered: DeclaredMidlet[];
  private readonly manifest: Attributes;
  private readonly descriptor: Attributes;
  private readonly attributes: Attributes;

  constructor(
    private readonly source: SuitePackage,
    private readonly charset: string | undefined,
  ) {
    const { jar, jad, entries } = source;
    const manifest = entries.get(manifestPath(entries.keys()) ?? '');
    this.archive = new Archive(entries);
    this.references = referencesOf(entries);
    this.discovered = discoverMidlets(this.references.own.values());
    this.manifest = manifest ? this.read(diagnostic('manifestOf', jar.name), manifest) : NONE;
    this.descriptor = jad ? this.read(jad.name, jad.bytes) : NONE;
    this.attributes = mergeAttributes(this.manifest, this.descriptor);
  }

  async toCandidate(): Promise<Candidate> {
    const { jar, jad, entries, damaged } = this.source;
    const { attributes, references } = this;
    const paths = [jar.name, jad?.name, jar.wrapper].filter((path) => path !== undefined);
    this.refuseOtherPlatforms();
    this.checkScript();
    if (jad) this.checkDescriptor(jad);
    const midlets = this.findMidlets();
    this.notes.push(...damaged.slice(0, MAX_NOTES).map((path) => diagnostic('damagedEntry', jar.name, path)));
    const suiteIconPath = this.attributes.get('MIDlet-Icon') ?? '';
    const content: SuiteContent = {
      name: this.identity('MIDlet-Name', stemOf(baseName(jar.name)).replace(/\p{Cc}/gu, '') || midlets[0].name),
      vendor: this.identity('MIDlet-Vendor', 'Unknown'),
      version: this.identity('MIDlet-Version', '0.0.0'),
      fileName: baseName(jar.name),
      attributes,
      midlets,
      icons: this.readIcons([suiteIconPath, ...midlets.map(({ iconPath }) => iconPath)]),
      jarBytes: jar.bytes.length,
      jarHash: jarHashOf(jar.bytes),
      descriptor: jad && new Uint8Array(jad.bytes),
      choice: await chooseHandset({ attributes, paths, references }),
    };
    return { content, jar: jar.bytes, entries, references, notes: this.notes };
  }

  private read(name: string | Diagnostic, bytes: Uint8Array): Attributes {
    if (bytes.length > INSTALL_LIMITS.attributeBytes) {
      const limit = INSTALL_LIMITS.attributeBytes / MEGABYTE;
      throw new InstallError(901, diagnostic('tooLarge', name, limit));
    }
    if (isUtf8(bytes)) return parseAttributes(bytes);
    if (!this.charset) this.notes.push(diagnostic('notUtf8', name));
    return parseAttributes(bytes, this.charset);
  }

  private refuseOtherPlatforms(): void {
    const { jar, entries } = this.source;
    if (declaredMidlets(this.manifest).length > 0) return;
    if (entries.has('AndroidManifest.xml') || entries.has('classes.dex')) {
      throw new InstallError(907, diagnostic('androidApp', jar.name));
    }
  }

  private checkScript(): void {
    const { jar } = this.source;
    // A descriptor's attributes override the manifest's, but must not hide that the JAR has a later format.
    const problem =
      formatProblem(jar.name, mergeAttributes(this.descriptor, this.manifest)) ??
      formatProblem(jar.name, this.attributes);
    if (problem) throw new InstallError(908, problem);
    const path = scriptPathOf(this.attributes);
    if (path && !this.archive.readResource(path))
      throw new InstallError(907, diagnostic('lacksScript', jar.name, path));
  }

  /** A script's exports cannot be known without running it, so they are assumed to exist. */
  private has(midlet: DeclaredMidlet): boolean {
    return scriptPathOf(this.attributes) !== undefined || hasClass(this.archive, midlet);
  }

  /** Only a descriptor of another suite is refused. In any other conflict the JAR wins, since it is what will run. */
  private checkDescriptor(jad: SuiteFile): void {
    const { jar } = this.source;
    const evidence = this.evidenceOfAnotherSuite();
    if (evidence) throw new InstallError(905, diagnostic('otherSuite', jad.name, evidence, jar.name));

    const size = this.descriptor.get('MIDlet-Jar-Size');
    if (size && Number(size) !== jar.bytes.length) {
      this.notes.push(diagnostic('otherSize', jad.name, size, jar.name, jar.bytes.length));
    }
    const version = this.disagreement('MIDlet-Version', (a, b) => compareVersions(a, b) === 0);
    if (version) this.notes.push(diagnostic('otherVersion', jad.name, ...version));
    const vendor = this.disagreement('MIDlet-Vendor', isSameName);
    if (vendor) this.notes.push(diagnostic('otherVendor', jad.name, ...vendor));
  }

  private evidenceOfAnotherSuite(): Diagnostic | null {
    const { jar } = this.source;
    const names = this.disagreement('MIDlet-Name', isSameName);
    if (names) return diagnostic('otherName', names[0], jar.name, names[1]);
    const first = declaredMidlets(this.descriptor).at(0);
    if (!first || this.has(first)) return null;
    // If the manifest names the class too, it is the JAR that is at fault.
    const listed = declaredMidlets(this.manifest);
    const isListed = listed.some(({ className }) => className === first.className);
    const isMoved = listed.length === 0 && movedClassOf(first, this.discovered) !== null;
    return isListed || isMoved ? null : diagnostic('otherClass', first.className, jar.name);
  }

  /** The descriptor's value and the manifest's, if both have one that can be read and they differ. */
  private disagreement(attribute: string, agree: (a: string, b: string) => boolean): [string, string] | null {
    const [described, own] = [this.descriptor.get(attribute), this.manifest.get(attribute)];
    if (!described || !own || (described + own).includes(UNDECODABLE)) return null;
    return agree(described, own) ? null : [described, own];
  }

  private findMidlets(): DeclaredMidlet[] {
    const { jar, entries, damaged } = this.source;
    const declared = declaredMidlets(this.attributes).map((midlet) => this.located(midlet));
    if (declared.length === 0) {
      if (this.discovered.length === 0) throw new InstallError(907, describeNonSuite(jar.name, entries, this.manifest));
      this.notes.push(diagnostic('unlistedMidlets', jar.name));
      return this.discovered;
    }
    const missingClasses = declared
      .filter((midlet) => !this.has(midlet))
      .map(({ name, className }) => {
        const path = `${className.replaceAll('.', '/')}.class`;
        if (damaged.includes(path)) return diagnostic('damagedEntry', jar.name, path);
        return diagnostic('lacksClass', jar.name, className, name);
      });
    if (missingClasses.length === declared.length) throw new InstallError(907, missingClasses[0]);
    this.notes.push(...missingClasses.slice(0, MAX_NOTES));
    return declared;
  }

  private located(midlet: DeclaredMidlet): DeclaredMidlet {
    const className = this.has(midlet) ? null : movedClassOf(midlet, this.discovered);
    if (!className) return midlet;
    this.notes.push(diagnostic('movedClass', this.source.jar.name, midlet.className, className));
    return { ...midlet, className };
  }

  /** The manifest takes priority here, so that a JAR is the same suite with and without its descriptor. */
  private identity(attribute: string, fallback: string): string {
    const value = mergeAttributes(this.descriptor, this.manifest).get(attribute);
    if (!value) this.notes.push(diagnostic('noAttribute', attribute, fallback));
    return value || fallback;
  }

  private readIcons(paths: readonly string[]): Map<string, Uint8Array> {
    const icons = new Map<string, Uint8Array>();
    let room: number = INSTALL_LIMITS.iconBytes;
    // Authors move an icon into a folder and leave its old path in the manifest.
    const pathByName = new Map([...this.source.entries.keys()].map((path) => [baseName(path), path]));
    for (const path of new Set(paths)) {
      const icon = this.archive.readResource(path) ?? this.archive.readResource(pathByName.get(baseName(path)) ?? '');
      if (!icon?.length || icon.length > room) continue;
      icons.set(path, icon);
      room -= icon.length;
    }
    return icons;
  }
}

function isSameName(a: string, b: string): boolean {
  const [first, second] = [a, b].map((name) => name.normalize().toLowerCase().replace(/\s/g, ''));
  return first === second;
}

function formatProblem(jar: string, attributes: Attributes): Diagnostic | null {
  const format = formatOf(attributes);
  const hasScript = scriptPathOf(attributes) !== undefined;
  if (format === undefined) return hasScript ? diagnostic('noFormatAttribute', jar) : null;
  if (!/^[1-9]\d*$/.test(format)) return diagnostic('invalidFormat', jar, format);
  if (Number(format) > SUITE_FORMAT) return diagnostic('laterFormat', jar, format, SUITE_FORMAT);
  return hasScript ? null : diagnostic('noScriptAttribute', jar);
}

function describeNonSuite(jar: string, entries: Entries, manifest: Attributes): Diagnostic {
  const holds = (ending: RegExp): boolean => [...entries.keys()].some((path) => ending.test(path));
  if (manifest.has('Main-Class')) return diagnostic('desktopProgram', jar);
  if (holds(/\.class$/i)) return diagnostic('javaLibrary', jar);
  if (holds(/\.apk$/i)) return diagnostic('holdsAndroidApp', jar);
  return diagnostic(holds(/\.java$/i) ? 'sourceCode' : 'noSuite', jar);
}
