packages:
  - packages/*
  - automation
  - selftest
ignoredBuiltDependencies:
  - '@scarf/scarf'
  - esbuild
