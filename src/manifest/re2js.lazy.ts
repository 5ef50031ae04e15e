// The bundle reads this module at the first call of `load`, since its Unicode tables would slow down every start.

import { RE2JS, RE2JSException } from "re2js";

export const load = () => ({ RE2JS, RE2JSException });
