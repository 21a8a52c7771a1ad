/** Alters a state as a forger would, so that its checksum still fits. */
import { concatenate } from '../../../runtime/kernel/bytes.ts';
import { sectionsOf } from '../../../runtime/kernel/graph-codec.ts';
import { PieceCache } from '../../../runtime/states/pieces.ts';
import { CapturedState, readState } from '../../../runtime/states/state-file.ts';

/** @param edits `setup`, `run` and `engine`, each of which changes its JSON or returns another. */
export function forge(file, edits) {
  const { migrations: _, setup, run, engine, ...rest } = readState(file);
  const graphs = { run: editGraph(run, edits.run), engine: editGraph(engine, edits.engine) };
  return new CapturedState({ ...rest, setup: edits.setup?.(setup) ?? setup, ...graphs }, new PieceCache()).toFile();
}

function editGraph(bytes, edit) {
  if (!edit) return bytes;
  const sections = sectionsOf(bytes);
  const table = new Uint32Array(sections.pop().slice().buffer);
  const graph = JSON.parse(Buffer.from(sections.pop().subarray(0, table.at(-2))));
  const text = Buffer.from(JSON.stringify(edit(graph) ?? graph));
  table[table.length - 2] = text.length;
  return concatenate([...sections, text, new Uint8Array(-text.length & 3), new Uint8Array(table.buffer)]);
}

/** Changes a field in every node that has it and the other named fields. It throws if there is none. */
export function setField({ shapes, nodes }, [field, ...others], value) {
  const found = nodes.filter(([shape]) => [field, ...others].every((name) => shapes[shape].fields?.includes(name)));
  if (found.length === 0) throw new Error(`No node has ${field}`);
  for (const node of found) node[1 + shapes[node[0]].fields.indexOf(field)] = value;
}

/** Replaces a text wherever it is a whole value or name. It throws if there is none. */
export function replaceText(graph, from, to) {
  const text = JSON.stringify(graph);
  if (!text.includes(JSON.stringify(from))) throw new Error(`The graph has no ${from}`);
  return JSON.parse(text.replaceAll(JSON.stringify(from), JSON.stringify(to)));
}
