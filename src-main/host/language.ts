/** The languages that the system prefers, unless BAIZE_LANGUAGE stands in for them. */
export function systemLanguages(preferred: readonly string[]): readonly string[] {
  const { BAIZE_LANGUAGE } = process.env;
  return BAIZE_LANGUAGE ? [BAIZE_LANGUAGE] : preferred;
}

/**
 * Those named as gettext reads them. English is left to the browser to confirm, since it is also
 * what a terminal says when no one has told it anything.
 */
export function environmentLanguages(env = process.env): string[] {
  const names = env.LANGUAGE || env.LC_ALL || env.LC_MESSAGES || env.LANG || 'C';
  const tags = names.split(':').map((name) => name.replace(/[.@].*/, '').replace('_', '-'));
  return /^(en|C|POSIX)\b/.test(tags[0]) ? [] : tags;
}
