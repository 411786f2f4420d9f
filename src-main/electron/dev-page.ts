/** Where `npm run dev` serves the page. Any other build has `undefined` compiled in here. */
export const DEV_PAGE =
  import.meta.env.MODE === 'development' ? process.env.BAIZE_DEV_PAGE : undefined;
