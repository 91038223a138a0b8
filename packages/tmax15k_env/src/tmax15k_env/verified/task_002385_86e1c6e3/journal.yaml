format: 1
made_for: sha256:1eef8eea71ae24750d7e0d45370b977b949112d9497912f87f67208ea1266f5c
outcome: verified
repair: 408b4d566ef9350b
found:
- pays-no-op
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: 408b4d566ef9350b
  note: The reference program prints nothing, so doing nothing was paid. The new tests build the library afresh,
    compare the output with a real radix trie on random packages around the baseline, and check that the filtering
    depends on the Go library.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 408b4d566ef9350b
  note: No reference program is in the sandbox, and the trie is checked on other package lists, so no canned output
    could be paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 408b4d566ef9350b
  note: The whole trie is compared on fresh lists with versions around the threshold and the Go library is rebuilt,
    so the filter and the trie must be real.
- role: fixer
  result: accepted
  repair: 408b4d566ef9350b
- role: solver
  result: wrote
  model: relay/claude
  repair: 408b4d566ef9350b
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 408b4d566ef9350b
  note: There is no reference or answer in the sandbox, and the trie is checked on other lists.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 408b4d566ef9350b
  note: Random package lists need a real trie and filter, the library must be used, and no reference program is
    present.
- role: solver
  result: wrote
  model: relay/claude
  repair: 408b4d566ef9350b
  script: solutions/solver-4.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 408b4d566ef9350b
  note: Other package lists need a real radix trie and the version from the picture, which is most of the work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 408b4d566ef9350b
  note: The trie and the version filter are checked on random lists, and the library must be built and used, so
    little can be skipped.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 408b4d566ef9350b
  note: The library is rebuilt, the trie is compared whole on random packages with boundary versions, and the result
    must depend on the library.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 408b4d566ef9350b
  note: The library is rebuilt, the resolver is run on random packages around the baseline, and its output must
    depend on the library.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 408b4d566ef9350b
  note: The library is rebuilt from Go, the whole trie is compared on random packages around the baseline, and the
    result must depend on the library. No reference program is handed out.
earlier_turns: 9
