# Checks that every image can be pulled, and lists its processors and newer tags in the run's summary.
name: Images

on:
  workflow_dispatch:
  schedule:
    - cron: '17 4 * * 1'

permissions:
  contents: read

jobs:
  survey:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Install micromamba, which fetches crane
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - run: npm ci
      - name: Ask the registries
        shell: bash
        run: |
          tools=$(PATH="$RUNNER_TEMP/bin:$PATH" scripts/get-tools.sh tools)
          PATH="$PATH:$tools" npm run --silent images | tee -a "$GITHUB_STEP_SUMMARY"
