import type { Collection } from '../collection/collection';
import { takesNothing } from './call';

export const collectionCalls = {
  /** Worked out from the records and the daily calendar. None of it is stored. */
  collection: takesNothing.gives<Collection>(),
};
