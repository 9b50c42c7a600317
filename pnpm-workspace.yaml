packages:
  - apps/*
  - packages/*
  - bench
  - compatibility

engineStrict: true
ignoredBuiltDependencies:
  - esbuild
