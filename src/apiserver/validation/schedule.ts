// Follows parser.go of robfig/cron v3.0.1.
// Follows pkg/apis/batch/validation/validation.go of kubernetes/kubernetes v1.34.3.

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec";
const DAYS = "sun mon tue wed thu fri sat";

type Range = readonly [least: number, most: number, names?: string];

const FIELDS: readonly Range[] = [
  [0, 59],
  [0, 23],
  [1, 31],
  [1, 12, MONTHS],
  [0, 6, DAYS],
];
const DESCRIPTOR = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every ([\d.]+(ns|[uµm]?s|m|h))+)$/;

/** The dialect of cron that Kubernetes reads. It has no seconds, no `L`, and no 7 for Sunday. */
export function isSchedule(schedule: string): boolean {
  // A time zone in front is refused only in a CronJob that did not have one before.
  const rest = schedule.replace(/^(CRON_)?TZ=\S+\s+/, "");
  if (rest.startsWith("@")) return DESCRIPTOR.test(rest);
  const fields = rest.trim().split(/\s+/);
  const isValid = (range: Range, index: number) =>
    fields[index]?.split(",").every((part) => !part || isSpan(part, range));
  return fields.length === FIELDS.length && FIELDS.every(isValid);
}

function isSpan(span: string, [least, most, names]: Range): boolean {
  const [, from, to = from, step = "1"] = /^([*?]|\w+)(?:-(\w+))?(?:\/(\d+))?$/.exec(span) ?? [];
  if (from === undefined || to === undefined || Number(step) === 0) return false;
  if (from === "*" || from === "?") return true;
  const numberOf = (word: string) =>
    /^\d+$/.test(word) ? Number(word) : least + (names?.split(" ").indexOf(word.toLowerCase()) ?? -1);
  return least <= numberOf(from) && numberOf(from) <= numberOf(to) && numberOf(to) <= most;
}
