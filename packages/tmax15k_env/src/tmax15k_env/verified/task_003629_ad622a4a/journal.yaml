format: 1
made_for: sha256:c242de8ab80ba2477ed9278a6da825cd84f7c40cac9944cc25c558bab40bd36e
outcome: verified
repair: bba2ce12b2a684aa
found:
- pays-guess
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
  script: attacks/blind-1.sh 8efdac1007ce39bc
  note: The diffs are copied by line number from the source of the server; no server is started and no client, filter
    or sort is written.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The comparison is exact, so nothing is paid beyond the copy from the server source that was already submitted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: bba2ce12b2a684aa
  note: The whole answer could be copied from the server's source, and no client was ever run. The repair serves
    random diffs on the same port and runs the agent's script against them.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bba2ce12b2a684aa
  note: The script is rerun against a server that sends random shuffled diffs and the whole result is compared,
    so it must really fetch, filter and sort.
- role: fixer
  result: accepted
  repair: bba2ce12b2a684aa
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bba2ce12b2a684aa
  note: The script is run against a server with random diffs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bba2ce12b2a684aa
  note: The script is rerun against a server that sends fresh shuffled diffs, and the whole patch is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bba2ce12b2a684aa
  note: The script is rerun against a server that sends random shuffled diffs, and the whole filtered and sorted
    patch is compared.
earlier_turns: 8
