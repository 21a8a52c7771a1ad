/** The asset that holds MIDI's instruments. */
export const SOUND_BANK = 'sound/general-midi.sf3';
