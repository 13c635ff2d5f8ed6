packages:
  - apps/*
  - packages/*
  - tooling/*

catalog:
  "@types/node": ^20.19.0
  fast-check: 4.11.1
  tsdown: 0.21.10
  tsx: 4.23.16
  typescript: 5.9.3
  vitest: 4.1.12

allowBuilds:
  esbuild: false
  sharp: false
