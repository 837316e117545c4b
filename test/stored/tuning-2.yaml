format: ghostline-tuning
version: 2
maxHorizontalSpeed: 10
maxRiseSpeed: 10
maxFallSpeed: 30
gravity: 20
airControl: 10
moves:
  - { name: dash, maxHorizontalSpeed: 20, duration: 0.3, cooldown: 1.5 }
  - { name: glide, gravityScale: 0, maxRiseSpeed: -1.5, duration: 30, cooldown: 0, zoneTag: canyon }
