import type { InstallStatus, InstallWording } from '../../../../runtime/index.ts';

const UNPACK = '请先解压，再安装其中的 JAR';

export const statuses: Record<InstallStatus, string> = {
  901: '存储空间不足',
  902: '用户已取消',
  903: '服务中断',
  904: 'JAR 大小不符',
  905: '属性不符',
  906: '描述文件无效',
  907: 'JAR 无效',
  908: '配置或简表不兼容',
};

export const wording: InstallWording = {
  some: (names, rest) => names.join('、') + (rest > 0 ? ` 及另外 ${rest} 个` : ''),
  manifestOf: (jar) => `${jar} 的清单文件`,
  otherName: (described, jar, own) => `它描述的是“${described}”，而 ${jar} 是“${own}”`,
  otherClass: (className, jar) => `它要启动类 ${className}，而 ${jar} 中没有这个类`,
  partOfApi: (api, members) => `${api} 的一部分（${members}）`,
  feature: (feature) =>
    ({
      concatenation: '基于 StringBuilder 或 invokedynamic 的字符串拼接',
      boxing: '自动装箱',
      enums: '枚举',
      forEach: '对集合的 for-each 循环',
      lambdas: 'lambda 表达式或方法引用',
      interfaceCode: '接口的默认方法或静态方法',
      assertions: 'assert 断言',
      resources: 'try-with-resources 语句',
      nullChecks: '基于 Objects.requireNonNull 的空值检查',
      records: '记录类',
      patterns: 'switch 的模式匹配或穷尽分支',
    })[feature],
  decoderFor: (_, paths) => paths,

  empty: (file) => `${file} 是空文件，可能没有下载成功`,
  otherArchive: (file, format) => `${file} 是 ${format} 压缩包。${UNPACK}`,
  jamjarFile: (file, kind) => `${file} 是 Jamjar 导出的 ${kind} 文件，不是 JAR`,
  classFile: (file) => `${file} 是单个类文件，不是 JAR`,
  windowsProgram: (file) => `${file} 是 Windows 程序，不是 JAR`,
  webPage: (file) => `${file} 是网页，不是 JAR，可能没有下载成功`,
  notArchive: (file) => `${file} 不是 JAR、JAD 或 zip 压缩包`,
  encrypted: (file) => `${file} 有密码保护。${UNPACK}`,
  truncated: (file) => `${file} 不完整，请重新下载`,
  damaged: (file, cause) => `${file} 已损坏（${cause}）`,
  damagedEntry: (file, entry) => `${file} 已损坏：无法解压其中的 ${entry}`,
  shorterThanDescribed: (cause, size, promised, jad) =>
    `${cause}（${jad} 写的是 ${promised} 字节，实际只有 ${size} 字节）`,

  tooLarge: (file, megabytes) => `${file} 超过了 ${megabytes} MB 的上限`,
  descriptorTooLarge: (jad, megabytes) => `${jad} 超过了描述文件 ${megabytes} MB 的上限`,
  unpacksTooLarge: (file, megabytes) => `${file} 解压后超过了 ${megabytes} MB 的上限`,
  tooManyEntries: (file, limit) => `${file} 中的文件超过了 ${limit} 个的上限`,

  notOneSuite: () => '一个游戏由一个 JAR 组成，最多再加一个 JAD',
  severalJars: (file, count, names) => `${file} 中有 ${count} 个 JAR（${names.join('、')}）。请先解压，再安装需要的`,
  notDescriptor: (jad) => `${jad} 不是描述文件：其中没有 MIDlet 属性。请只安装 JAR`,
  namesNoJar: (jad) => `${jad} 只是描述文件，而且没有在 MIDlet-Jar-URL 中指明 JAR`,
  needsJar: (jad, jar) => `${jad} 只是描述文件，还需要 ${jar}：请把两个文件一起安装`,
  otherSuite: (jad, evidence, jar) => `${jad} 属于另一个游戏：${evidence}。请只安装 ${jar}`,
  androidApp: (jar) => `${jar} 是 Android 应用，不是 J2ME 游戏`,
  holdsAndroidApp: (jar) => `${jar} 中是 Android 应用，不是 J2ME 游戏`,
  desktopProgram: (jar) => `${jar} 是桌面 Java 程序，不是 J2ME 游戏`,
  javaLibrary: (jar) => `${jar} 是 Java 类库或桌面程序包，其中没有 MIDlet`,
  sourceCode: (jar) => `${jar} 中是源代码，需要先编译成 JAR`,
  noSuite: (jar) => `${jar} 是压缩包，但其中没有 J2ME 游戏`,
  lacksClass: (jar, className, midlet) => `${jar} 缺少启动“${midlet}”所需的类 ${className}`,

  lacksScript: (jar, path) => `${jar} 缺少脚本 ${path}`,
  noFormatAttribute: (jar) => `${jar} 有脚本，但没有 Jamjar-Suite-Format`,
  noScriptAttribute: (jar) => `${jar} 有 Jamjar-Suite-Format，但没有 Jamjar-Script`,
  invalidFormat: (jar, format) => `${jar} 的 Jamjar-Suite-Format 是“${format}”，不是有效的版本号`,
  laterFormat: (jar, format, known) => `${jar} 使用格式 ${format}，来自更新版本的 Jamjar。本版本读取格式 ${known}`,

  unknownCharset: (charset) => `手机不支持字符集 ${charset}`,
  unmetRequirement: (suite, asked, handset, has) => `${suite} 需要 ${asked}，而 ${handset} 只有 ${has}`,
  notInstalled: () => '这个游戏尚未安装',
  noSuchMidlet: (suite, asked, last) => `${suite} 没有 MIDlet-${asked}，最后一个是 MIDlet-${last}`,
  notStarted: (suite, cause) => `${suite} 无法启动：${cause}`,
  storageRefused: (cause) => `无法把游戏写入手机的存储空间：${cause}`,
  storedJarLost: (suite) => `${suite} 已存储的 JAR 丢失或损坏，请重新安装`,
  notDownloaded: (suite, cause) => `${suite} 没有下载成功。${cause}`,
  damagedDownload: (suite) => `下载的 ${suite} 已损坏，或来自其他版本。请刷新页面`,

  notUtf8: (file) => `${file} 不是 UTF-8 编码，其中的名称可能是乱码。请选择它所用的字符集，如 GBK 或 Big5`,
  otherSize: (jad, described, jar, size) => `${jad} 写的大小是 ${described}，而 ${jar} 有 ${size} 字节`,
  otherVersion: (jad, described, own) => `${jad} 写的版本是 ${described}，已采用 JAR 自己的 ${own}`,
  otherVendor: (jad, described, own) => `${jad} 写的开发商是“${described}”，已采用 JAR 自己的“${own}”`,
  unlistedMidlets: (jar) => `${jar} 没有列出 MIDlet，已从它的类中找出`,
  movedClass: (jar, listed, found) => `${jar} 缺少类 ${listed}，已改用 ${found}`,
  noAttribute: (attribute, fallback) => `这个游戏没有 ${attribute}，已改用“${fallback}”`,
  mayNotRun: (cause) => `${cause}，因此可能无法运行`,
  missingApis: (suite, apis) => `${suite} 用到了手机没有的功能，可能无法运行，也可能不受影响：${apis.join('；')}`,
  modernJava: (suite, features, handset) =>
    `${suite} 是为比 ${handset} 更新的 Java 编译的，用到了${features.join('、')}。请在默认手机上运行，或用“jamjar pack --device”为这款手机重新构建`,
  silentSounds: (suite, paths) => `手机缺少相应的解码器，${suite} 的这些声音无法播放：${paths.join('；')}`,
};
