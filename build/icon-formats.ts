// Windows's and macOS's icon files. Each is a list of PNGs, one for each size.

/** A square PNG of that many pixels. */
export type Draw = (size: number) => Promise<Buffer>;

/** The sizes that Windows asks for, at scales of 100% to 200%. */
const ICO_SIZES = [16, 20, 24, 32, 40, 48, 64, 256];

/** macOS garbles a PNG in the slots for 16 and 32 points at scale 1, and does well without them. */
const ICNS_SLOTS = {
  ic11: 32,
  ic12: 64,
  ic07: 128,
  ic08: 256,
  ic13: 256,
  ic09: 512,
  ic14: 512,
  ic10: 1024,
};

export async function makeIco(draw: Draw): Promise<Buffer> {
  const header = Buffer.from([0, 0, 1, 0, ICO_SIZES.length, 0]);
  const [entries, pictures]: Buffer[][] = [[], []];
  let offset = header.length + 16 * ICO_SIZES.length;
  for (const size of ICO_SIZES) {
    const png = await draw(size);
    const entry = Buffer.alloc(16);
    // The width and height, where 0 means 256; no palette; one plane, of 32 bits a pixel.
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
    entries.push(entry);
    pictures.push(png);
  }
  return Buffer.concat([header, ...entries, ...pictures]);
}

function icnsChunk(type: string, content: Buffer): Buffer {
  const header = Buffer.alloc(8);
  header.write(type);
  header.writeUInt32BE(header.length + content.length, 4);
  return Buffer.concat([header, content]);
}

export async function makeIcns(draw: Draw): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for (const [type, size] of Object.entries(ICNS_SLOTS)) {
    chunks.push(icnsChunk(type, await draw(size)));
  }
  return icnsChunk('icns', Buffer.concat(chunks));
}
