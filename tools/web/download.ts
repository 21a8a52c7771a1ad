/** Revalidates every time, since a new release keeps the names of its files. */
export async function download(address: string | URL, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(address, { cache: 'no-cache', signal });
  if (!response.ok) throw new Error(`The site answered ${response.status} when asked for ${address}`);
  return response;
}

export async function downloadBytes(
  address: URL,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(bytes: number): void } = {},
): Promise<Uint8Array> {
  return new Uint8Array(await (await readBody(await download(address, signal), onProgress)).arrayBuffer());
}

/** @param onProgress Receives the number of bytes so far. If it throws, so does this function. */
export async function readBody({ body }: Response, onProgress?: (bytes: number) => void): Promise<Blob> {
  const reader = body?.getReader();
  const chunks = [];
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    onProgress?.(bytes);
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}
