import { afterAll } from 'vitest';
import { removeScratchFolders } from '../../build/driver/scratch';

// A test worker is stopped without an exit event.
afterAll(removeScratchFolders);
