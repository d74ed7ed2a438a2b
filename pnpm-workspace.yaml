packages:
  - packages/*
  - automation
  - selftest
ignoredBuiltDependencies:
  - '@scarf/scarf'
  - '@google/genai'
  - esbuild
  - koffi
  - protobufjs
