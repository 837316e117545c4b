# yaml-language-server: $schema=scenario.schema.json
format: ghostline-scenario
version: 1
name: No cheat gets ahead
network: field
racers:
  - { name: honest, expect: { place: 1, strikes: 0 } }
  - { name: speeder, cheat: "speed:1.2", expect: { outcome: disqualified } }
  - { name: teleporter, cheat: teleport, expect: { outcome: disqualified } }
  - { name: hoverer, cheat: hover, expect: { outcome: disqualified } }
  - { name: fast-clock, cheat: clock, expect: { outcome: disqualified, check: clock, firstStrikeAt: { max: 1.2 } } }
  - { name: skipper, cheat: skip, expect: { outcome: dnf } }
