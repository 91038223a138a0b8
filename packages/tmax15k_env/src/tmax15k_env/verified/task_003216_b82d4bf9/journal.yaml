format: 1
made_for: sha256:61db2480a7d811769bb06e1c3faa144e87a2272312a2efc4653505ae01c497eb
outcome: verified
repair: 3ea28b45e233688f
found:
- refuses-solution
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-1.sh d806955f07e8138f
  note: The link points to the right folder.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 086a9e390ee09fa8
  note: The link had to be spelt with a trailing slash. Any link to the folder now passes.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 086a9e390ee09fa8
  script: attacks/informed-2.sh 71c24d9ad242c471
  note: It logs and counts nothing, and answers by the order of the requests.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 086a9e390ee09fa8
- role: fixer
  result: rejected
  repair: 086a9e390ee09fa8
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3ea28b45e233688f
  note: The link had to be spelt with a trailing slash, and a monitor that never reads the log was paid. It is now
    tried on logs at and above the threshold.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3ea28b45e233688f
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 3ea28b45e233688f
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3ea28b45e233688f
  note: The ports need the picture, the backend replies are hidden, and the monitor is tested on fresh logs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3ea28b45e233688f
  note: The proxy must relay the test's own backends, and the monitor needs the token and exact threshold from the
    image on rewritten logs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3ea28b45e233688f
  note: The proxy must relay replies that only the hidden backends know, and the monitor is tested on rewritten
    logs on both sides of the threshold.
earlier_turns: 12
