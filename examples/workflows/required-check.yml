# Rollcall as a required check. Require the job `rollcall` in the branch's ruleset.
name: Rollcall

# No path filter: a required check that never starts blocks the merge.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # an edit may accept a finding, or change the base
  pull_request_review:
    types: [submitted, edited, dismissed] # and so may a review
  merge_group:
  push:
    branches: [main] # fills the cache that every pull request can read

permissions:
  contents: read
  pull-requests: write

jobs:
  rollcall:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          path: ~/.cache/rollcall
          key: rollcall-charts-${{ github.sha }}
          restore-keys: rollcall-charts-
      - uses: OWNER/rollcall@v1
