format: ghostline-scenario
version: 1
name: A tunnel, a stall and a handover cost no strike and no time
network: field
repeat: 3
racers:
  - name: commuter
    expect: { outcome: finished, strikes: 0, timeError: { max: 0.1 } }
  - { name: rival, count: 2, network: lan }
faults:
  - { at: 8, racer: commuter, cut: 25 }
  - { at: 40, racer: commuter, stall: 3 }
  - { at: 45, racer: rival, network: satellite }
expect: { finished: 3, strikes: 0 }
