// The bundle reads this module when its function is first called, since most runs of the CLI write no page.

import { renderPage } from "./page.ts";

export default () => renderPage;
