# Releases the version in package.json. CONTRIBUTING.md has the steps.
name: Release

on: workflow_dispatch

concurrency: release

permissions: {}

jobs:
  check:
    if: github.ref_name == github.event.repository.default_branch
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false

      - name: Read the version
        run: |
          version=$(jq --raw-output .version package.json)
          if [[ ! $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::$version is a pre-release, and users of the major tag would get it."
            exit 1
          fi
          echo "VERSION=$version" >> "$GITHUB_ENV"

      - name: Tag
        run: |
          tagged=$(git rev-parse --quiet --verify "refs/tags/v$VERSION^{commit}" || echo "$GITHUB_SHA")
          if [[ $tagged != "$GITHUB_SHA" ]]; then
            echo "::error::v$VERSION is another commit. Raise the version in package.json."
            exit 1
          fi
          git push origin "$GITHUB_SHA:refs/tags/v$VERSION"

      - name: Publish the package
        run: |
          if [[ -z $(npm view "$(jq --raw-output .name package.json)@$VERSION" version 2> /dev/null) ]]; then
            # Provenance requires the package to name the repository that built it.
            npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
            npm publish --provenance --access public --ignore-scripts
          fi

      - name: Move the major tag, and write the release notes
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git push --force origin "$GITHUB_SHA:refs/tags/v${VERSION%%.*}"
          gh release view "v$VERSION" > /dev/null || gh release create "v$VERSION" --verify-tag --generate-notes
