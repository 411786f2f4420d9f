import { z } from 'zod';
import type { Format } from './storage';

const fileSchema = z.object({ version: z.int().min(1), content: z.unknown().optional() });

export type Decoded<T> = { content: T; fault?: undefined } | { fault: 'damaged' | 'newer' };

const parse = (bytes: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(bytes));

export const encode = <T>({ version }: Format<T>, content: T): Uint8Array =>
  new TextEncoder().encode(JSON.stringify({ version, content }));

/** For what `encode` made, which needs no checking. */
export const decodeOwn = <T>(bytes: Uint8Array): T => (parse(bytes) as { content: T }).content;

/** Checks a file whole, and brings it up to the present version. */
export function decode<T>(format: Format<T>, bytes: Uint8Array): Decoded<T> {
  try {
    const file = fileSchema.parse(parse(bytes));
    if (file.version > format.version) return { fault: 'newer' };
    let { content } = file;
    for (let version = file.version; version < format.version; version++) {
      content = format.upgrades![version](content);
    }
    return { content: format.schema.parse(content) };
  } catch {
    return { fault: 'damaged' };
  }
}
