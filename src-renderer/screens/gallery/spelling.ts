import Fuse from 'fuse.js';

/** Fuse counts two swapped letters as two mistakes, which is too many for a short word. */
const swapsOf = (text: string): string[] =>
  Array.from(
    { length: Math.max(0, text.length - 1) },
    (_, at) => text.slice(0, at) + text[at + 1] + text[at] + text.slice(at + 2),
  );

/** Fuse is content with part of a longer word, and players seldom mistake a first letter. */
const unlikeliness = (word: string, known: string) =>
  (Math.abs(known.length - word.length) > 1 ? 0.2 : 0) + (known[0] === word[0] ? 0 : 0.05);
const MOST_COST = 0.5;

/** Gives the known word that was most likely meant. Among equals, that is the earliest. */
export function createSpeller(known: readonly string[]): (word: string) => string {
  const fuse = new Fuse(known, { threshold: 0.34, distance: 10, includeScore: true });
  return (word) => {
    if (known.some((each) => each.startsWith(word))) return word;
    const swaps = swapsOf(word);
    const swapped =
      known.find((each) => swaps.includes(each)) ??
      swaps.find((swap) => word.length > 3 && known.some((each) => each.startsWith(swap)));
    const [nearest] = fuse
      .search(word)
      .map(({ item, refIndex, score = 0 }) => ({
        item,
        refIndex,
        cost: score + unlikeliness(word, item),
      }))
      .filter(({ cost }) => cost <= MOST_COST)
      .sort((one, other) => one.cost - other.cost || one.refIndex - other.refIndex);
    return swapped ?? nearest?.item ?? word;
  };
}
