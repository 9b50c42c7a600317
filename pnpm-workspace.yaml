packages:
  - apps/*
  - packages/*
  - bench
  - compatibility

engineStrict: true
# A pnpm that installs a package from git must not insist on the version in `packageManager`, which it may fail to fetch.
pmOnFail: ignore
ignoredBuiltDependencies:
  - esbuild
