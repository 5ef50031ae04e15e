// The bundle reads this module when its function is first called, since its Unicode tables would slow down every start.

import { RE2JS, RE2JSException } from "re2js";

export default () => ({ RE2JS, RE2JSException });
