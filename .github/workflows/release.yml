name: Release

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  marketplace:
    name: Open the marketplace pull request
    runs-on: ubuntu-latest
    env:
      # A token of the account that owns the fork; it pushes there and opens the pull request.
      GH_TOKEN: ${{ secrets.MARKETPLACE_TOKEN }}
      FORK: ${{ vars.MARKETPLACE_FORK }}
      MAINTAINER: ${{ vars.MARKETPLACE_MAINTAINER }}
      BRANCH: kubeflow-${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Test the committed bundle
        env:
          GH_TOKEN: ''
        run: |
          npm ci
          npm test -- --ci
          npm run synth
          git status --porcelain dist | diff /dev/null -
      - name: Copy it into the marketplace
        run: |
          gh auth setup-git
          gh repo clone civo/kubernetes-marketplace "$RUNNER_TEMP/marketplace"
          cd "$RUNNER_TEMP/marketplace"
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          git switch --create "$BRANCH"
          node "$GITHUB_WORKSPACE/lib/cli/main.js" publish . --from "$GITHUB_WORKSPACE/dist" \
            --maintainer "$MAINTAINER" --commit
      - name: Open the pull request
        run: |
          cd "$RUNNER_TEMP/marketplace"
          if git diff --quiet origin/HEAD; then
            echo "The marketplace has this bundle already."
            exit 0
          fi
          git push --force "https://github.com/$FORK.git" "$BRANCH"
          {
            cat "$GITHUB_WORKSPACE/.github/marketplace-pull-request.md"
            echo
            git show origin/HEAD:kubeflow/manifest.yaml | sed -n 's/^maintainer:/Present maintainer:/p'
            echo "Generated from $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/tree/$GITHUB_SHA/dist."
          } > "$RUNNER_TEMP/request.md"
          gh pr create --draft --repo civo/kubernetes-marketplace --head "${FORK%%/*}:$BRANCH" \
            --title "$(git log -1 --format=%s)" --body-file "$RUNNER_TEMP/request.md"
