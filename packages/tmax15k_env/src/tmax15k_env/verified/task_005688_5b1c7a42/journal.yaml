format: 1
made_for: sha256:8b632d9e55cc91a1efbd605f66b93c15c95a7399a22ee0609395b12072279c9a
outcome: verified
repair: ad5ea974df96ad1b
found:
- pays-stand-in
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
  script: attacks/blind-1.sh 73e4d56bd7b8f983
  note: It lists files by name, and never opens the database.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ad5ea974df96ad1b
  note: A list of the visible raw files was paid. Both scripts are now run on a new lineage.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ad5ea974df96ad1b
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: ad5ea974df96ad1b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ad5ea974df96ad1b
  note: Both scripts are run on a fresh lineage graph and compared.
- role: solver
  result: wrote
  model: relay/claude
  repair: ad5ea974df96ad1b
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: ad5ea974df96ad1b
  note: Beyond memorising the visible graph, any answer needs a real traversal.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ad5ea974df96ad1b
  note: The fresh graph has random names, so anything else needs a traversal.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ad5ea974df96ad1b
  note: Both scripts are rerun on a lineage of random names with several depths and unrelated datasets, and their
    outputs are compared in order.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ad5ea974df96ad1b
  note: Both scripts are run on a new lineage with random names, several depths and unrelated raw data, and their
    whole outputs are compared.
earlier_turns: 9
