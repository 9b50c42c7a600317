import { constantFunctions } from '../../tsup.constant-functions';
import { library } from '../../tsup.library';

// Writes the constants of `codes.ts` into the loops that use them.
export default { ...library, minifySyntax: true, plugins: [constantFunctions] };
