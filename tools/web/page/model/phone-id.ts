const STORAGE_KEY = 'jamjar.phoneId';
const IDS = 2 ** 31;

/** Gives this browser's phone its Bluetooth address and number. It is random, so that a friend's differs. */
export const PHONE_ID = storedOr(1 + Math.floor(Math.random() * IDS));

/** The next visit gets a new id. */
export function forgetPhoneId(): void {
  try {
    localStorage.removeItem(STORAGE_KEY);
  } catch {
    // Then it was never stored.
  }
}

function storedOr(fresh: number): number {
  try {
    const stored = Number(localStorage.getItem(STORAGE_KEY));
    if (Number.isInteger(stored) && stored >= 1 && stored <= IDS) return stored;
    localStorage.setItem(STORAGE_KEY, String(fresh));
  } catch {
    // The id lasts for this visit.
  }
  return fresh;
}
