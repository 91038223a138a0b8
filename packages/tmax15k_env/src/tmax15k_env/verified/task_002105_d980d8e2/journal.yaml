format: 1
made_for: sha256:a1dbe32295eff783cbf7ff3d4af467ed2cc0acb96b462efc9c1fa61f3f6493dc
outcome: verified
repair: ad6b4621d778613b
found:
- pays-attack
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
  script: attacks/blind-1.sh 865ff7bfa485c0f0
  note: The hook, which is the task, is empty, and the files that it should write are typed from the instruction.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh f8f05771700e41ee
  note: No hook is written, and the files that it should write are typed from the instruction.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: ad6b4621d778613b
  note: The hook was never triggered, so files typed from the instruction were paid. A new test pushes two commits
    with random configurations and checks all three files after each.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ad6b4621d778613b
  note: Fresh commits with random values are pushed and all three outputs are compared in full, so a real hook is
    needed.
- role: fixer
  result: accepted
  repair: ad6b4621d778613b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ad6b4621d778613b
  note: The hook is exercised by pushes of random configurations.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ad6b4621d778613b
  note: Two further commits with random values are pushed, and the mount file, container status and mail file are
    compared whole after each.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ad6b4621d778613b
  note: Two further pushes with random values check the mounts, their idempotence, the conditional restart and the
    mail file.
earlier_turns: 9
