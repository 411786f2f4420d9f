import { damask, leather, linen, walnut } from './materials';
import { midnight } from './midnight';

/** The tables that are more than a plain cloth. */
export const TABLES = { walnut, leather, linen, damask, midnight };
