/**
 * Runs in the page. Gives the checksum of the state that is stored for a game that was left running, or `null` if there
 * is none, or if its checksum is still `before`.
 */
export async function storedState(before) {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open('jamjar'));
  const values = database.transaction('values').objectStore('values');
  const key = (await resultOf(values.getAllKeys())).find((key) => /^state\/.*\/resume\//.test(key));
  const checksum = key ? (await resultOf(values.get(key))).slice(-4).join() : null;
  database.close();
  return checksum === before ? null : checksum;
}
