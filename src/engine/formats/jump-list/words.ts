import { quote, Fault } from '../draft.js';
import { suggestsDistances } from '../lookalikes.js';
import type { Scanner } from '../text/scanner.js';
import type { Meaning } from '../text/vocabulary.js';

const NUMBER_WITH_SLIP = /^(?![iuf](?:8|16|32|64)$)[a-z]\d+$/i;
const LABELS_PAIR = /[:=.)]| +[=\d(]/y;
const NAMES_COLLECTION = /\[|["']? ?(?:<-|[:=]) ?[[{(]/y;
const NAMES_FLAT_LIST = /(?:\[\])?["']? ?(?:<-|[:=]) ?c?[[({] ?\d+ ?,/y;

/** Only settings that cannot change the board or its rules. Any other number must be in a jump. */
const HARMLESS_SETTING = /player|seed|version|year|delay|speed|timeout|games|trials|simulations/i;
const SETTING_VALUE = /["']? ?[:=] ?["']?\d{1,15}["']?(?:[;,]? *(?:\n|$|\})|, ?["'])/y;

/** Whether the scanner's word is a setting such as `playerCount = 3`. */
export function isSetting(scanner: Scanner, { isLabel, end, senses }: Meaning): boolean {
  if (isLabel || end || senses.has('square') || !scanner.ahead(SETTING_VALUE)) return false;
  return HARMLESS_SETTING.test(scanner.text);
}

/** Refuses the words of a board that would make its numbers mean something other than pairs. */
export class WordChecks {
  private readonly flatLists = new Map<Meaning['kind'], { name: string; isKnown: boolean }>();

  constructor(private readonly scanner: Scanner) {}

  check(meaning: Meaning, squareIsDue: boolean): void {
    const { scanner } = this;
    // "L1: 4 -> 14" is a label, and "l4" anywhere else a 14.
    if (NUMBER_WITH_SLIP.test(scanner.text) && (squareIsDue || !scanner.ahead(LABELS_PAIR))) {
      throw scanner.unexpected('where a square belongs; write it in digits alone.');
    }
    if (meaning.senses.has('length') && scanner.ahead(NAMES_COLLECTION)) {
      throw suggestsDistances(scanner.text, scanner.line);
    }
    if (!meaning.end && scanner.ahead(NAMES_FLAT_LIST)) this.checkFlatList(meaning);
  }

  private checkFlatList({ kind, isKnown }: Meaning): void {
    const { text: name, line } = this.scanner;
    const earlier = this.flatLists.get(kind);
    this.flatLists.set(kind, { name, isKnown });
    if (!earlier || earlier.name === name || (earlier.isKnown && isKnown)) return;
    throw new Fault(
      line,
      `${quote(earlier.name)} and ${quote(name)} could each hold jumps, or one their starts and the other their ends; name them as in ladder_starts and ladder_ends, or write 4 -> 14.`,
    );
  }
}
