format: 1
made_for: sha256:68c8157af2e43bddd63997c230bd0d3cf92b85a606dd3e47d962209683e3aa4f
outcome: verified
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: There is no reference to copy, and compiling the given source is the whole task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The reference program is absent from the sandbox and the binary is compared on random input, so only a real
    build passes.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The binary is compared with a reference on random input, so only a wrapper could skip the build.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Compiling the source is nearly the whole task, and no prebuilt binary is in sight.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Anything else has to build the real program.
earlier_turns: 5
