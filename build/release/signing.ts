import type { MacConfiguration, WindowsConfiguration } from 'electron-builder';

/** The names are electron-builder's own. */
export const SECRETS = [
  'CSC_LINK',
  'CSC_KEY_PASSWORD',
  'APPLE_ID',
  'APPLE_APP_SPECIFIC_PASSWORD',
  'APPLE_TEAM_ID',
  'WIN_CSC_LINK',
  'WIN_CSC_KEY_PASSWORD',
];

/**
 * GitHub passes a secret that does not exist as empty text, which electron-builder takes for the
 * path of a certificate.
 */
export function dropEmptySecrets(env: NodeJS.ProcessEnv): void {
  for (const name of SECRETS) if (env[name] === '') delete env[name];
}

/** With a certificate, a build that cannot be signed fails rather than going out unsigned. */
export function macSigning({ CSC_LINK, APPLE_ID }: NodeJS.ProcessEnv): MacConfiguration {
  if (CSC_LINK) return { forceCodeSigning: true, notarize: Boolean(APPLE_ID) };
  if (APPLE_ID) throw new Error('APPLE_ID is set, but notarising needs a certificate in CSC_LINK.');
  // Ad hoc, with the stock entitlements, which the hardened runtime then needs.
  return { identity: '-', notarize: false };
}

export const windowsSigning = ({ WIN_CSC_LINK }: NodeJS.ProcessEnv): WindowsConfiguration => ({
  forceCodeSigning: Boolean(WIN_CSC_LINK),
});
