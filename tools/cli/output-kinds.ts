/** The kinds of file that commands write, and how an existing file of each kind is recognised. */
import { constants, gunzipSync } from 'node:zlib';

export interface OutputKind {
  /** Completes "It is not ...". */
  readonly name: string;
  /** @param head The file's first kilobytes, one character for each byte. */
  matches(head: string): boolean;
}

function startingWith(name: string, signature: RegExp): OutputKind {
  return { name, matches: (head) => signature.test(head) };
}

/** A file in the envelope that docs/reference/file-formats.md describes. One that is cut short is still recognised. */
function jamjarFile(kind: string): OutputKind {
  return {
    name: `a Jamjar ${kind} file`,
    matches(head) {
      try {
        const opening = gunzipSync(Buffer.from(head, 'latin1'), { finishFlush: constants.Z_SYNC_FLUSH });
        return opening.toString('latin1').startsWith(`{"jamjar":"${kind}"`);
      } catch {
        return false;
      }
    },
  };
}

/** JSON with all of these fields, in any order and layout, since users pass such files through formatters. */
function jsonWith(name: string, ...fields: string[]): OutputKind {
  return { name, matches: (head) => fields.every((field) => head.includes(`"${field}":`)) };
}

export const PNG = startingWith('a PNG image', /^\x89PNG/);
/** A kind of its own, so that one path is not taken for both handsets' pictures. */
export const PEER_PNG: OutputKind = { ...PNG, name: "the peer's PNG image" };
export const GIF = startingWith('a GIF image', /^GIF8[79]a/);
export const WAV = startingWith('a WAV file', /^RIFF.{4}WAVE/s);
export const JAR = startingWith('a JAR', /^PK/);
export const JAD = startingWith('a JAD', /MIDlet-/);
export const CONTACT_SHEET = startingWith("a survey's contact sheet", /<title>Jamjar survey</);
export const SURVEY_RESULTS = jsonWith("a survey's results", 'seconds', 'drew');
export const SURVEY_JOURNAL = startingWith("a survey's journal", /^{"jamjar":"survey"/);
export const SURVEY_SPREADSHEET = startingWith("a survey's spreadsheet", /^.{0,4}File\W+Suite\W+Vendor\W+Result\W/);
export const RECORDING = jamjarFile('recording');
export const SAVES = jamjarFile('saves');
export const STATE = jamjarFile('state');

const runFacts = jsonWith("a run's report", 'device', 'emulatedMs');
/** A survey's results hold reports too. */
export const REPORT: OutputKind = {
  ...runFacts,
  matches: (head) => runFacts.matches(head) && !SURVEY_RESULTS.matches(head),
};
