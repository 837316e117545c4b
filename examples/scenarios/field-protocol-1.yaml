# yaml-language-server: $schema=scenario.schema.json
format: ghostline-scenario
version: 1
name: Protocol 1 fails on the same hotspot
protocol: 1
network: field
racers:
  - { name: bot, count: 8 }
expect: { finished: 0, strikes: 24, corrections: 16 }
