import type { JumpKind } from '../../puzzle/puzzle.js';
import { RULE_NAMES, RULES } from '../../puzzle/rule-table.js';
import type { RulesInput } from '../../puzzle/rules.js';
import { addJump, Fault, inBoard, newDraft, quote, type Draft } from '../draft.js';
import { JsonCursor, type Scalar } from './json-cursor.js';
import { meaningOf } from '../text/vocabulary.js';
import type { About } from '../format.js';
import { FORMAT, VERSION } from './write-json.js';

/** Ladderboard's file, or boards cut out of one. Other JSON is read as a matrix or as jumps. */
export function isLadderboardJson(text: string): boolean {
  if (/["“']boards["”']\s*:\s*\[\s*[{\]]|"format"\s*:\s*"ladderboard"/i.test(text)) return true;
  return (
    /^\s*[[{]/.test(text) &&
    /"jumps"\s*:\s*\[\s*(?:[[\]]|\{\s*"(?:from|to)")/.test(text) &&
    /"(?:name|description|tags|rules|boards)"\s*:/.test(text)
  );
}

/** Fills in the file's own name and description as it comes to them. */
export function* readJson(text: string, file: About): Generator<Draft> {
  const json = new JsonCursor(text);
  if (json.peek() === '[') yield* readBoards(json);
  else if (/"boards"\s*:|"version"\s*:/i.test(text)) yield* readFile(json, file);
  else yield readBoard(json);
  if (json.peek() !== undefined) throw json.unexpected('the end of the text');
}

function* readFile(json: JsonCursor, file: About): Generator<Draft> {
  let hasBoards = false;
  for (const field of json.fields('a file of boards')) {
    const key = field.toLowerCase();
    if (key === 'boards') yield* readBoards(json);
    else if (key === 'name' || key === 'description') file[key] = readText(json, key);
    else if (key === 'version') checkVersion(readNumber(json, key), json.line);
    else if (key !== 'format')
      skipNote(json, field, 'format, version, name, description and boards');
    else if (readText(json, key)?.trim().toLowerCase() !== FORMAT) {
      throw new Fault(
        json.line,
        `The file is in another program's format; "format" must be "${FORMAT}".`,
      );
    }
    hasBoards ||= key === 'boards';
  }
  if (!hasBoards) throw new Fault(1, 'The file has no "boards"; give a list, even an empty one.');
}

function checkVersion(version: number, line: number): void {
  if (version === VERSION) return;
  const advice = version > VERSION ? '; upgrade Ladderboard to read it' : '';
  throw new Fault(
    line,
    `The file is of version ${version}, and this Ladderboard reads version ${VERSION}${advice}.`,
  );
}

function* readBoards(json: JsonCursor): Generator<Draft> {
  for (const position of json.items('a list of boards')) {
    yield inBoard(position + 1, () => readBoard(json));
  }
}

function readBoard(json: JsonCursor): Draft {
  json.peek();
  const draft = newDraft(json.line);
  draft.statesAllRules = true;
  const about: About & { tags?: string[] } = (draft.about = {});
  let hasJumps = false;
  for (const field of json.fields('a board')) {
    const key = field.toLowerCase();
    if (key === 'name' || key === 'description') about[key] = readText(json, key);
    else if (json.takeNull()) continue;
    else if (key === 'tags') about.tags = readList(json, key, () => readTag(json));
    else if (key === 'rows' || key === 'columns') draft.size[key] = readNumber(json, key);
    else if (key === 'rules') draft.rules = readRules(json);
    else if (key === 'jumps') readJumps(json, draft);
    else skipNote(json, field, 'name, description, tags, rows, columns, jumps and rules');
    hasJumps ||= key === 'jumps';
  }
  if (hasJumps) return draft;
  throw new Fault(draft.line, 'The board has no "jumps"; give a list, even an empty one.');
}

/** Nearly all of a large export, and several times as fast to read in one step. */
const EXPORTED_JUMP = /\{"from":(\d+),"to":(\d+)\}/y;

function readJumps(json: JsonCursor, draft: Draft): void {
  for (const items = json.items('a list of jumps'); !items.next().done;) {
    const match = json.take(EXPORTED_JUMP);
    if (match) addJump(draft, { from: Number(match[1]), to: Number(match[2]) }, json.line);
    else readJump(json, draft);
  }
}

function readJump(json: JsonCursor, draft: Draft): void {
  const { line } = json;
  let from: number | undefined;
  let to: number | undefined;
  let kind: JumpKind | undefined;
  if (json.peek() === '[') {
    const squares = readList(json, 'a jump', () => readNumber(json, 'A square'));
    if (squares.length === 2) [from, to] = squares;
  } else {
    for (const field of json.fields('a jump')) {
      const key = field.toLowerCase();
      if (key === 'from') from = readNumber(json, key);
      else if (key === 'to') to = readNumber(json, key);
      else if (key !== 'kind' && key !== 'type') skipNote(json, field, 'from, to and kind');
      else kind = meaningOf(readText(json, key)?.slice(0, 20) ?? '').kind;
    }
  }
  if (from === undefined || to === undefined) {
    const message = 'The jump lacks an end or has too many; write it as {"from": 4, "to": 14}.';
    throw new Fault(line, message);
  }
  addJump(draft, { from, to }, line, kind);
}

/** Checks the types that `resolveRules` takes on trust. */
function readRules(json: JsonCursor): RulesInput {
  const rules: Record<string, Scalar | number[]> = {};
  for (const field of json.fields('the rules')) {
    const name = RULE_NAMES.find((rule) => rule.toLowerCase() === field.toLowerCase());
    if (!name)
      throw new Fault(
        json.line,
        `${quote(field)} is not a rule; the rules are ${RULE_NAMES.join(', ')}.`,
      );
    if (json.takeNull()) rules[name] = null;
    else if (RULES[name].kind === 'numbers')
      rules[name] = readList(json, name, () =>
        readNumber(json, name === 'weights' ? 'A weight' : `An item of ${name}`),
      );
    else if (RULES[name].kind === 'count') rules[name] = readNumber(json, name);
    else rules[name] = shortened(json.scalar(`a value for ${name}`));
  }
  return rules;
}

const shortened = (value: Scalar): Scalar =>
  typeof value === 'string' ? value.slice(0, 40) : value;

const LONGEST_LIST = 1000;

function readList<T>(json: JsonCursor, name: string, readItem: () => T): T[] {
  const list: T[] = [];
  for (const position of json.items(`a list for ${name}`)) {
    if (position === LONGEST_LIST)
      throw new Fault(json.line, `Found over ${LONGEST_LIST} items in ${name}.`);
    list.push(readItem());
  }
  return list;
}

function readNumber(json: JsonCursor, name: string): number {
  const value = json.scalar(`a number for ${name}`);
  if (typeof value === 'number') return value;
  if (typeof value === 'string' && /^\d+$/.test(value)) return Number(value);
  throw wrongType(json, name, value, 'a number');
}

function readText(json: JsonCursor, name: string): string | null {
  const value = json.scalar(`a string for ${name}`);
  if (typeof value === 'string' || value === null) return value;
  throw wrongType(json, name, value, 'a string');
}

function readTag(json: JsonCursor): string {
  const tag = readText(json, 'A tag');
  if (tag === null) throw wrongType(json, 'A tag', tag, 'a string');
  return tag;
}

function wrongType({ line }: JsonCursor, name: string, value: Scalar, wanted: string): Fault {
  return new Fault(line, `${name} is ${JSON.stringify(shortened(value))}; it must be ${wanted}.`);
}

/** An unknown field may hold an id or words. Anything else might have been meant to change the board. */
function skipNote(json: JsonCursor, field: string, known: string): void {
  const isNote = field === 'id' || json.peek() === '"' || json.peek() === 'n';
  if (isNote && !Object.hasOwn(RULES, field)) json.scalar(`a value for ${quote(field)}`);
  else
    throw new Fault(
      json.line,
      `Found the unknown field ${quote(field)}; the fields here are ${known}.`,
    );
}
