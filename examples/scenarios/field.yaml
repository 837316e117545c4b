# yaml-language-server: $schema=scenario.schema.json
format: ghostline-scenario
version: 1
name: Eight honest racers on the field hotspot
network: field
repeat: 5
racers:
  - name: bot
    count: 8
    expect: { outcome: finished, strikes: 0, corrections: 0, timeError: { max: 0.1 } }
