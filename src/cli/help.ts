const EXIT_STATUS = "Exit status: 0 passed, 1 the gate failed, 2 Rollcall could not do its job.";

type Example = [comment: string, command: string];

function examples(...entries: Example[]): string {
  return `${listExamples(entries)}\n${EXIT_STATUS}`;
}

function listExamples(entries: readonly Example[]): string {
  return `\nExamples:\n${entries.map(([comment, command]) => `  # ${comment}\n  ${command}\n`).join("\n")}`;
}

export const HELP = {
  program: examples(
    ["What will my branch do?", "rollcall check"],
    ["Compare two rendered files", "rollcall diff old.yaml new.yaml"],
    ["What will an operator's upgrade roll?", "rollcall check --controller lws=0.2.0..0.4.2"],
  ),
  diff: examples(
    ["Two files, directories, kustomizations or charts", "rollcall diff old/ new/"],
    ["Two versions of a chart, with your values", "rollcall diff chart-1.0/ chart-1.1/ --values production.yaml"],
    ["The cluster against a manifest", "kubectl get deployment web -o yaml | rollcall diff - web.yaml"],
  ),
  check: examples(
    ["The work tree against the default branch", "rollcall check"],
    ["The last commit, as a comment would show it", "rollcall check --base HEAD^ --head HEAD --format markdown"],
    ["A large change, as a page with every diff", "rollcall check --format html > rollcall.html"],
    [
      "One chart, and fail if pods would be down",
      "rollcall check charts/shop --values production.yaml --fail-on downtime",
    ],
  ),
  history: `${listExamples([
    ["What would the check have said of the last 30 commits?", "rollcall history -n 30"],
    ["How often would a stricter gate have blocked?", "rollcall history --fail-on downtime,unanalysed"],
  ])}\nExit status: 0 replayed, whatever would have blocked; 2 Rollcall could not do its job.`,
  render: `${listExamples([
    ["Validate everything that the work tree deploys", "rollcall render | kubeconform -ignore-missing-schemas"],
    ["One target, as it is on another branch", "rollcall render --head main --target apps/web"],
  ])}\nExit status: 0 rendered, 2 a target failed or Rollcall could not do its job.`,
  merge: examples([
    "Two shards, then one report",
    "rollcall check --shard 1/2 > 1.json; rollcall check --shard 2/2 > 2.json; rollcall merge 1.json 2.json",
  ]),
};
