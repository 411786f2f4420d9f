import { readSignatures, type Signature } from './signatures';

/** What keeps a language from standing in for English. It may have messages of its own. */
export function faultsOf(language: string, english: Map<string, Signature>): string[] {
  const translated = readSignatures(language);
  return [...english].flatMap(([id, given]) => {
    const used = translated.get(id);
    if (!used) return [`${language}: ${id} is missing.`];
    return [...used]
      .filter(([name, { optional }]) => !optional && !given.has(name))
      .map(([name]) => `${language}: ${id} is not given $${name}.`);
  });
}
