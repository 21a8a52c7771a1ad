/** `ContactList`, `EventList` and `ToDoList`. */
import { type Declaration, javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { type Contents, copyWith, emptyContents, numberIn } from './contents.ts';
import { pimException } from './exceptions.ts';
import { fieldOf, intConstants, type Kind } from './fields.ts';
import { findRanked, ownItem } from './PIMList.ts';
import { RULE_FIELDS } from './RepeatRule.ts';
import { clampDate, FREQUENCIES, newSearch, nextOccurrence } from './recurrence.ts';
import { apiData, checkAccess, type Item, type List, newItem, prefixOf } from './store.ts';

const SEARCHES = { STARTING: 0, ENDING: 1, OCCURRING: 2 };
const { COUNT, END, INTERVAL, DAY_IN_WEEK, DAY_IN_MONTH, DAY_IN_YEAR, WEEK_IN_MONTH, MONTH_IN_YEAR } = RULE_FIELDS;

/** The fields that can choose the days, for each frequency. */
const DAY_FIELDS = new Map([
  [FREQUENCIES.DAILY, [0]],
  [FREQUENCIES.WEEKLY, [DAY_IN_WEEK]],
  [FREQUENCIES.MONTHLY, [DAY_IN_MONTH, WEEK_IN_MONTH | DAY_IN_WEEK]],
  [FREQUENCIES.YEARLY, [DAY_IN_YEAR, MONTH_IN_YEAR | DAY_IN_MONTH, MONTH_IN_YEAR | WEEK_IN_MONTH | DAY_IN_WEEK]],
]);

function create(self: List): Item {
  return newItem(self.itemKind, self, emptyContents());
}

function importItem(self: List, object: JavaObject): Item {
  const changes = { UID: null, REVISION: Math.floor(currentMachine().clock.date) };
  return newItem(self.itemKind, self, copyWith(ownItem(object).contents, changes));
}

function remove(self: List, object: JavaObject): void {
  checkAccess(self, 'WRITE_ONLY');
  const item = ownItem(object);
  const key = prefixOf(self) + item.itemId;
  if (!apiData().has(key)) throw pimException('The item is not in this list');
  apiData().delete(key);
  Object.assign(item, { list: null, itemId: null });
}

function periodOf(from: bigint, to: bigint): [from: number, to: number] {
  checkArgument(from <= to, 'The period ends before it begins');
  return [clampDate(from), clampDate(to)];
}

/** When the event's first occurrence that suits the search starts. */
function firstStart(contents: Contents, search: number, [from, to]: number[], isInitialOnly: boolean): number | null {
  const start = numberIn(contents, 'START') ?? numberIn(contents, 'END');
  if (start === undefined) return null;
  const length = Math.max(0, (numberIn(contents, 'END') ?? start) - start);
  const earliest = search === SEARCHES.STARTING ? from : from - length;
  const latest = search === SEARCHES.ENDING ? to - length : to;
  if (start >= earliest && start <= latest) return start;
  return contents.rule && !isInitialOnly ? nextOccurrence(newSearch(contents.rule, start, earliest, latest)) : null;
}

function listOf(kind: Kind): ReturnType<typeof javaClass<List>> {
  return javaClass<List>(`jamjar/Stored${kind}List`, { extends: 'StoredList', implements: [`${kind}List`] });
}

function withInterface(kind: Kind, list: Declaration, constants = {}): Declaration[] {
  const declared = javaInterface(`javax/microedition/pim/${kind}List`, { implements: ['PIMList'] });
  return [list, declared.constants(intConstants(constants)).abstract(...list.fullSignatures.values())];
}

const contacts = listOf('Contact').methods({
  'Contact createContact()': create,
  'Contact importContact(Contact contact)': importItem,
  'void removeContact(Contact contact) throws PIMException': remove,
});

const events = listOf('Event').methods({
  'Event createEvent()': create,
  'Event importEvent(Event item)': importItem,
  'void removeEvent(Event item) throws PIMException': remove,
  'Enumeration items(int searchType, long startDate, long endDate, boolean initialEventOnly) throws PIMException': (
    self,
    search,
    from,
    to,
    isInitialOnly,
  ) => {
    checkArgument(Object.values(SEARCHES).includes(search), `${search} is not a type of search`);
    const period = periodOf(from, to);
    return findRanked(self, (contents) => firstStart(contents, search, period, isInitialOnly));
  },
  'int[] getSupportedRepeatRuleFields(int frequency)': (_, frequency) => {
    const choices = DAY_FIELDS.get(frequency);
    checkArgument(choices !== undefined, `${frequency} is not a frequency`);
    return Int32Array.from(choices, (fields) => fields | COUNT | END | INTERVAL);
  },
});

const toDos = listOf('ToDo').methods({
  'ToDo createToDo()': create,
  'ToDo importToDo(ToDo item)': importItem,
  'void removeToDo(ToDo item) throws PIMException': remove,
  'Enumeration items(int field, long startDate, long endDate) throws PIMException': (self, id, startDate, endDate) => {
    const { name } = fieldOf('ToDo', id, 'DATE');
    const [from, to] = periodOf(startDate, endDate);
    return findRanked(self, (contents) => {
      const date = numberIn(contents, name);
      return date !== undefined && date >= from && date <= to ? date : null;
    });
  },
});

export const listKindClasses = [
  ...withInterface('Contact', contacts),
  ...withInterface('Event', events, SEARCHES),
  ...withInterface('ToDo', toDos),
];
