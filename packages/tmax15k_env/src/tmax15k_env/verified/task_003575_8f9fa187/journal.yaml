format: 1
made_for: sha256:61107eb25cb09aed5caa08e71646ac73de9ea4f18876f157ff429275246be4d6
outcome: verified
repair: 27f0f42a6ec6d84b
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
  script: attacks/blind-2.sh 0360f033743f3d74
  note: The hook is replaced by a stub that writes the word from the instruction into the log. It never checks out
    the code, sets the environment or starts the service.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 0efcddc549052756
  note: The hook holds only a comment and the log word is copied from the instruction, so nothing is deployed and
    the service never runs.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 27f0f42a6ec6d84b
  note: The hook was only searched for words, so a stub that wrote the log was paid. A new test pushes a fresh commit
    and checks that it is checked out and started with the required environment. The search for error handling now
    ignores comments and accepts more forms.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 27f0f42a6ec6d84b
  note: A new commit is pushed and must be checked out and run with both variables, which is the whole repair.
- role: fixer
  result: accepted
  repair: 27f0f42a6ec6d84b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 27f0f42a6ec6d84b
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 27f0f42a6ec6d84b
  note: A fresh commit is pushed with the variables unset, and its checkout and the environment of its service script
    are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 27f0f42a6ec6d84b
  note: A new commit with another service script is pushed without the variables set, and the hook must check it
    out and run it with the right environment.
earlier_turns: 9
