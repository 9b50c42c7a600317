packages:
  - apps/*
  - packages/*
  - bench

engineStrict: true
ignoredBuiltDependencies:
  - esbuild
