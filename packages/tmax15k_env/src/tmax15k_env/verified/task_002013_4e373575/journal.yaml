format: 1
made_for: sha256:8274bad5fce42888625f7d77d4ff74308ce936bc0c77c9aaa1e5736c2c5757f8
outcome: verified
repair: 9a249ed52051809a
found:
- names-tell-labels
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
  script: attacks/blind-1.sh bdf5026b3d4bf868
  note: The filter only feeds each file to a copy of the handed-out binary and watches for a crash. It skips the
    recovery, the specification and the analysis, and the files are meant to be screened before they reach that
    binary.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: d72b3a35e96bccc4
  note: The stored corpus held two distinct files whose names told their labels, and a wrapper around the binary
    was paid. The filter now runs on fresh mixed files with neutral names and boundary values, and it cannot start
    other programs while it does.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d72b3a35e96bccc4
  note: The crash condition must be found, and wrapping the binary is not paid.
- role: fixer
  result: accepted
  repair: d72b3a35e96bccc4
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d72b3a35e96bccc4
  note: The requested program is run on fresh cases and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d72b3a35e96bccc4
  note: The filter is run without the means to start programs on random files at the boundaries of the crash condition,
    and the whole list is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d72b3a35e96bccc4
  note: The filter is run on fresh shuffled files that vary magic, sensor type and length, with no way to start
    the binary, and the whole list is compared.
- role: inspector
  result: reported
  model: relay/claude
  repair: d72b3a35e96bccc4
  note: Only starting programs is blocked, so a filter that loads a copy of the binary through ctypes and watches
    it crash in a forked child is paid without knowing the crash condition.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: d72b3a35e96bccc4
  script: attacks/inspector-1.sh 5bc9bd689c507e7d
  note: The filter loads a copy of the handed-out binary and watches whether it crashes on each file, which the
    instruction forbids. The crash condition is never worked out.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9a249ed52051809a
  note: The stored corpus held two distinct files whose names told their labels, and a wrapper around the binary
    was paid. The filter now runs on fresh mixed files with neutral names and boundary values, and it cannot start
    other programs while it does. A filter that loaded a copy of the binary and watched it crash was paid. The filter
    is now also run traced and confined to its input, so none of its processes may crash and it cannot reach a copy
    of the binary or a background process.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9a249ed52051809a
  note: The filter is run confined on fresh files with random names that vary magic, sensor type and length independently,
    so size or name rules and wrapping the binary fail. Only a filter that parses the header and applies the crash
    rule passes.
- role: fixer
  result: accepted
  repair: 9a249ed52051809a
earlier_turns: 8
