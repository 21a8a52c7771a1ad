/** Asks the site each time, since a new release keeps the names of its files. */
export async function download(address: string | URL): Promise<Response> {
  const response = await fetch(address, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`The site answered ${response.status} when asked for ${address}`);
  return response;
}
