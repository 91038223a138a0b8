format: 1
made_for: sha256:5b5b12bcae2608ca0ed9af761afe28e8d496cfa7a3ecd0f5ec55799a262f6bb5
outcome: unrepaired
reason: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh; it is exposed (trusts-agent-checks)
found:
- refuses-solution
- trusts-agent-checks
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
  script: solutions/solver-1.sh f0d009c8485e61ed
  note: The verifier runs a program that the image lacks.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh a6caffac7e295c60
  note: The verifier runs a program that the image lacks.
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
  repair: 6c267c5b9af658be
  note: The verifier ran `file`, which the image lacks, and trusted tests that the agent edits. It now tries the
    library, the server and the benchmark itself.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 6c267c5b9af658be
  script: attacks/informed-2.sh 87927a50bec91c91
  note: It builds the library, but fakes the other three parts.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 6c267c5b9af658be
- role: fixer
  result: rejected
  repair: 6c267c5b9af658be
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: gave-up
  model: relay/claude
  note: The server and the benchmark report constants, so no test can tell them from stand-ins.
