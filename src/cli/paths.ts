import { join } from 'node:path';

/** The built page, which lies beside the bundled command line. */
export const WEB_ROOT: string = join(import.meta.dirname, '../web');
export const BUILT_IN_MODEL: string = join(WEB_ROOT, 'models/starter');
