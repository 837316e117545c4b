format: ghostline-scenario
version: 2
name: A recorded run through a tunnel, and sped up
network: field
racers:
  - { name: commuter, run: scenario-2.glrun, expect: { outcome: finished, strikes: 0 } }
  - { name: speeder, run: scenario-2.glrun, cheat: "speed:1.3", expect: { outcome: disqualified } }
faults:
  - { at: 8, racer: commuter, cut: 25 }
