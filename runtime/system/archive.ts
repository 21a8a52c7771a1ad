/** The files of a suite's JAR. */
export class Archive {
  private readonly byFoldedPath = new Map<string, Uint8Array>();

  constructor(private readonly files: ReadonlyMap<string, Uint8Array>) {
    for (const [path, bytes] of files) {
      const folded = normalize(path)?.toLowerCase();
      if (folded !== undefined && !this.byFoldedPath.has(folded)) this.byFoldedPath.set(folded, bytes);
    }
  }

  /** @param name The class's internal name, such as `game/Main`. Obfuscated names may differ only in case. */
  readClass(name: string): Uint8Array | null {
    return this.files.get(`${name}.class`) ?? this.files.get(`${name}.CLASS`) ?? null;
  }

  /** Accepts backslashes, doubled slashes and the wrong case, as phones did. MIDP hides class files. */
  readResource(path: string): Uint8Array | null {
    const normal = normalize(path);
    if (normal === null || /\.class$/i.test(normal)) return null;
    return this.files.get(normal) ?? this.byFoldedPath.get(normal.toLowerCase()) ?? null;
  }
}

/** The path from the root with no `.`, `..` or empty parts; `null` if it leads out of the archive. */
function normalize(path: string): string | null {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..') {
      if (parts.pop() === undefined) return null;
    } else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}
