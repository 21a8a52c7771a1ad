/** Questions about the phone's screen. They run in the page. */

/** Whether it is no longer black. */
export function isScreenOn() {
  const canvas = document.querySelector('canvas');
  const { data = [] } = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height) ?? {};
  return data.some((value, index) => index % 4 < 3 && value > 0);
}

/** Whether it has this many pixels of a colour or, with no count, any. */
export function hasPixels([color, count]) {
  const canvas = document.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const words = new DataView(data.buffer);
  let found = 0;
  for (let at = 0; at < data.length; at += 4) if (words.getUint32(at) >>> 8 === color) found++;
  return typeof count === 'number' ? found === count : found > 0;
}
