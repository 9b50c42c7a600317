# Opens a pull request for pending changesets, and publishes once it is merged. It holds no token: each package names
# this file as its trusted publisher (see CONTRIBUTING.md).
name: Publish

on:
  push:
    branches: [main]

concurrency: publish

permissions:
  contents: write
  pull-requests: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    env:
      CHROMIUM_PATH: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # Trusted publishing needs npm 11.5.1 or later, which this Node brings.
          node-version: 24
      - run: bash .ci/run
      - name: Name this repository in the manifests, as trusted publishing requires
        run: |
          for folder in packages/war-engine packages/match3-engine packages/match3-view packages/unit-factory apps/cli; do
            (cd "$folder" && npm pkg set repository.type=git repository.directory="$folder" \
              repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: npm run changeset -- publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
