import manifest from '../../package.json';

interface Manifest {
  name: string;
  repository?: string | { url: string };
}

/** The repository's web address: the workflow's own, or else one that package.json gives in full. */
export function findRepository(
  { GITHUB_SERVER_URL, GITHUB_REPOSITORY }: NodeJS.ProcessEnv = process.env,
  { repository }: Manifest = manifest,
): string | undefined {
  if (GITHUB_SERVER_URL && GITHUB_REPOSITORY) return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  if (repository === undefined) return undefined;
  const url = typeof repository === 'string' ? repository : repository.url;
  const address = /^(?:git\+)?(https:\/\/[^\s@]+?)(?:\.git)?\/?$/.exec(url)?.[1];
  if (!address) throw new Error(`The repository in package.json must be an https address: ${url}`);
  return address;
}

/** A deb and AppStream must both name a home page. This one is reserved to lead nowhere. */
export const NO_HOME_PAGE = 'https://baize.invalid';
