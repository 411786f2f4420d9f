import { z } from 'zod';
import { message } from '#shared/messages/message';
import type { Format } from '../storage/storage';

export const SMALLEST_PAGE = { width: 800, height: 600 };
const FIRST_SIZE = { width: 1280, height: 860 };

const boundsSchema = z.object({
  x: z.int32(),
  y: z.int32(),
  width: z.int32().positive(),
  height: z.int32().positive(),
});
type Bounds = z.infer<typeof boundsSchema>;

const stateSchema = z.object({
  bounds: boundsSchema,
  maximized: z.boolean(),
  fullScreen: z.boolean(),
});
export type WindowState = z.infer<typeof stateSchema>;

export const WINDOW_FORMAT: Format<WindowState> = {
  version: 1,
  schema: stateSchema,
  title: message('file-window'),
  merge: (held) => held,
};

const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

function overlap(one: Bounds, other: Bounds): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/**
 * Puts the window wholly on the screen that held most of it. A new window, or one whose screen
 * has gone, is centred on the first.
 */
export function placeWindow(last: Bounds | undefined, screens: Bounds[]): Bounds {
  const held = (screen: Bounds) => (last ? overlap(last, screen) : 0);
  const screen = screens.reduce((best, next) => (held(next) > held(best) ? next : best));
  const size = last ?? FIRST_SIZE;
  const width = clamp(size.width, SMALLEST_PAGE.width, screen.width);
  const height = clamp(size.height, SMALLEST_PAGE.height, screen.height);
  const [spareWidth, spareHeight] = [screen.width - width, screen.height - height];
  const wanted =
    last && held(screen) > 0
      ? last
      : { x: screen.x + Math.round(spareWidth / 2), y: screen.y + Math.round(spareHeight / 2) };
  return {
    x: clamp(wanted.x, screen.x, screen.x + spareWidth),
    y: clamp(wanted.y, screen.y, screen.y + spareHeight),
    width,
    height,
  };
}
