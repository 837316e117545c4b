# yaml-language-server: $schema=scenario.schema.json
format: ghostline-scenario
version: 1
name: The demo in real Godot survives a tunnel
network: field
racers:
  - name: demo
    project: ../../godot-demo
    args: [--autopilot]
    expect: { outcome: finished, strikes: 0, timeError: { max: 0.1 } }
  - { name: bot, count: 3 }
faults:
  - { at: 15, racer: demo, cut: 20 }
