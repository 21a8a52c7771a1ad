/** The port, treating 80 and 443 as the same, because a browser may move a request from either to the other. */
const portOf = ({ port }: URL): string => (port === '80' || port === '443' ? '' : port);
const hostOf = ({ hostname }: URL): string => hostname.replace(/\.+$/, '');

/** Parses an address, and accepts only a plain HTTP or HTTPS one. */
export function webAddress(address: string, base?: URL): URL | null {
  if (!URL.canParse(address, base)) return null;
  const url = new URL(address, base);
  // Other characters would mean something in a content security policy. `user@host` misleads a reader.
  if (!/^https?:\/\/[a-z0-9.-]+(:\d+)?$/.test(url.origin) || !/^https?:$/.test(url.protocol)) return null;
  return url.username || url.password ? null : url;
}

/** Parses an address, and accepts only one that a suite may reach from this page. */
export function outsideAddress(address: string, page: URL): URL | null {
  const url = webAddress(address);
  return url && !isSameServer(url, page) ? url : null;
}

function isSameServer(url: URL, page: URL): boolean {
  if (portOf(url) !== portOf(page)) return false;
  // Any name can be pointed at this computer, so a page on a port of its own keeps that port on every host.
  return portOf(page) !== '' || hostOf(url) === hostOf(page) || (isLocal(url) && isLocal(page));
}

function isLocal(url: URL): boolean {
  return /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostOf(url));
}
