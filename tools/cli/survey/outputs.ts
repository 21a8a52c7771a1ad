import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkOutputs, type OutputTarget, toJson, writeOutputs } from '../output-file.ts';
import { CONTACT_SHEET, PNG, SURVEY_JOURNAL, SURVEY_RESULTS, SURVEY_SPREADSHEET } from '../output-kinds.ts';
import { contactSheet } from './contact-sheet.ts';
import type { Entry } from './findings.ts';
import { Journal } from './journal.ts';
import { spreadsheet } from './spreadsheet.ts';

/** A sheet holds its pictures up to this size, and beyond it links to them, so that it opens quickly. */
const MAX_EMBEDDED_BYTES = 16 * 2 ** 20;

/** The files of a survey, which are named after its contact sheet. */
export class SurveyOutputs {
  readonly journal: Journal;
  readonly targets: readonly [sheet: OutputTarget, results: OutputTarget, spreadsheet: OutputTarget];

  /** Refuses at once if one could not be written. */
  constructor(
    out: string,
    private readonly method: string,
  ) {
    const stem = out.replace(/\.html?$/i, '');
    const journal = new Journal(`${stem}.jsonl`, `${stem}-pictures`, method);
    this.journal = journal;
    this.targets = [
      { path: out, kind: CONTACT_SHEET },
      { path: `${stem}.json`, kind: SURVEY_RESULTS },
      { path: `${stem}.csv`, kind: SURVEY_SPREADSHEET },
    ];
    const picture = { path: join(journal.pictureDir, 'jamjar.png'), kind: PNG };
    checkOutputs([...this.targets, { path: journal.path, kind: SURVEY_JOURNAL }, picture]);
  }

  /** @param facts What the JSON says of the survey as a whole. */
  write(entries: readonly Entry[], summary: readonly string[], facts: object): void {
    const { journal, method } = this;
    const paths = entries.flatMap(({ moments }) => moments.map(({ picture }) => journal.pathOf(picture)));
    const isSmall = paths.reduce((sum, path) => sum + statSync(path).size, 0) <= MAX_EMBEDDED_BYTES;
    const sourceOf = (picture: string): string =>
      isSmall
        ? `data:image/png;base64,${readFileSync(journal.pathOf(picture), 'base64')}`
        : `${encodeURIComponent(basename(journal.pictureDir))}/${picture}`;
    const [sheet, results, table] = this.targets;
    writeOutputs([
      { ...sheet, contents: contactSheet({ entries, summary, method, sourceOf }) },
      { ...results, contents: toJson({ ...facts, suites: entries }) },
      { ...table, contents: spreadsheet(entries) },
    ]);
    journal.removeOldPictures(entries);
  }
}
