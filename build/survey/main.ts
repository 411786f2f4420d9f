// `npm run survey` surveys the games with the solver, and with `--fair` with the fair player.
export {};

await (process.argv.includes('--fair') ? import('./fair-survey') : import('./survey'));
