// A question's words are found by its path: `stock.to` is `ask-stock-to`, and its answer `waste` is
// `ask-stock-to-is-waste`. A test holds that the schema has nothing without words.
import { SUITS } from '#shared/cards/card';
import { isRankName, parseFace, rankNamed } from '#shared/cards/names';
import { cardName, rankName, suitName } from '#shared/cards/words';
import { message, type Message } from '#shared/messages/message';
import type { Fault } from '#shared/rules/faults';
import { formatCounter } from '../../text/format';
import { t, worded, words } from '../../text/words';
import { keyOf, type Value } from './schema';
import { sectionOf } from './sections';

/** Rules that several parts have share their words. */
const idOf = (path: string): string =>
  keyOf(path)
    .replace(/^(\w+\.build|foundations)(?=\.(suits|ranks|step|wrap)$)/, 'sequence')
    .replace(/^\w+\.(?=refill\b)/, '')
    .replace(/\.(by|length)$|(?<=shape)\.kind$/, '')
    .replaceAll('.', '-')
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const find = (path: string, ending = '') => words.value.optional(`ask-${idOf(path)}${ending}`);

export const labelOf = (path: string): string => find(path) ?? path;

export const helpOf = (path: string): string | undefined => find(path, '-help');

/** Undefined if it has no words. */
export function answerWords(path: string, answer: Value): string | undefined {
  if (answer === undefined) return find(path, '-unset') ?? t('ask-unset');
  if (typeof answer === 'object') return t('ask-each-pass', { draws: answer as number[] });
  const named = find(path, `-is-${answer}`);
  if (named) return named;
  if (typeof answer !== 'string')
    return typeof answer === 'number' ? formatCounter(answer) : undefined;
  if (answer === 'unlimited') return t('ask-unlimited');
  const card = cardWords(answer);
  if (card) return worded(card);
  // The rules pages already have a phrase for each goal and way of dealing.
  const shared = path.includes('.zones.') ? `ask-zone-${answer}` : `${path}-${answer}-trait`;
  return words.value.optional(shared);
}

function cardWords(name: string): Message | undefined {
  const suit = SUITS.findIndex((each) => each === name);
  if (suit >= 0) return suitName(suit);
  if (isRankName(name)) return rankName(rankNamed(name));
  const face = parseFace(name);
  return face === undefined ? undefined : cardName(face);
}

/** A rule as a fault names it: a path, or a path with its value. `beside` is the fault's own field. */
export function mention(rule: string, beside?: string): Message {
  const [path, value] = rule.split(' = ');
  const numbered = /^(tableau\.piles|foundations)\.\d$/.test(path) && find(path, `-${path.at(-1)}`);
  const question = {
    section: message(`editor-section-${sectionOf(path)}`),
    label: numbered || labelOf(path),
    isElsewhere: path.includes('.') && (!beside || sectionOf(beside) !== sectionOf(path)),
  };
  if (value === undefined) return message('editor-rule', question);
  const answer = /^\[?(\d+)]?$/.exec(value)?.[1] ?? answerWords(path, value) ?? value;
  return message('editor-rule-answered', { ...question, answer });
}

/** A fault in the words of the questions, where a game's file has paths. */
export function explain({ field, problem: { id, args = {} } }: Fault): Message {
  const { other, others, count, cards, hasStock } = args;
  if (id === 'fault-needs')
    return message('editor-needs', {
      others: (others as string[]).map((each) => mention(each, field)),
    });
  if (id === 'fault-excludes')
    return message('editor-excludes', { other: mention(other as string, field) });
  if (id.startsWith('fault-deals')) {
    const counts = { count: Number(count), cards: Number(cards) };
    return id === 'fault-deals-too-few'
      ? message('editor-deals-too-few', counts)
      : message('editor-deals-too-many', { ...counts, hasStock: hasStock === true });
  }
  if (id === 'fault-no-room') return message('editor-no-room', { room: args.room!, count: count! });
  const named = typeof other === 'string' && { other: mention(other, field) };
  return { id, args: { ...args, field: labelOf(field), ...named } };
}
