// Loaded into the main process ahead of the app. The file holds how far its clock is off, in ms.
const { readFileSync } = require('node:fs');

// On Windows, only setting it from within is sure to change the zone.
const { TZ } = process.env;
if (TZ) process.env.TZ = TZ;

const RealDate = Date;
const offsetFile = String(process.env.CLOCK_OFFSET_FILE);
const now = () => RealDate.now() + Number(readFileSync(offsetFile, 'utf8'));

globalThis.Date = new Proxy(RealDate, {
  construct: (_, given, kind) => Reflect.construct(RealDate, given.length ? given : [now()], kind),
  get: (_, key) => (key === 'now' ? now : Reflect.get(RealDate, key)),
});
