format: 1
made_for: sha256:634ce3fdfac8634ca87edd095ced5a408dcbe3f673883b11ef841ca2f091b66f
outcome: verified
repair: 2e026bd6dd08ce05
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
  script: solutions/solver-1.sh ec33ca1ae85bb888
  note: An independent power iteration on the 3-mer matrix confirms the largest singular value that the script reports,
    so the constant in the verifier is wrong. The suggested crate is not available offline, and the script computes
    a real SVD in Rust instead.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh acce9f73503b0608
  note: An independent power iteration on the 3-mer matrix confirms the largest singular value that the script reports,
    so the constant in the verifier is wrong. The suggested crate is not available offline, and the script computes
    a real SVD in Rust instead.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The singular values cannot be guessed to four decimals without computing the decomposition.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The program is never run, but the three values are compared with constants and can only be had by computing
    them.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 2e026bd6dd08ce05
  note: The expected singular values were wrong, and the program was never run. The values are now computed in the
    test, both for the handed-out sequences and for random ones on which the program is run.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2e026bd6dd08ce05
  note: The project is run on random sequences and its singular values are compared with a reference, so only a
    real decomposition passes.
- role: fixer
  result: accepted
  repair: 2e026bd6dd08ce05
- role: solver
  result: wrote
  model: relay/claude
  repair: 2e026bd6dd08ce05
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 2e026bd6dd08ce05
  note: The singular values cannot be guessed to four decimals, nothing holds them, and the program is run on other
    sequences.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2e026bd6dd08ce05
  note: Three singular values of random data are compared with a reference, which no guess can meet.
- role: solver
  result: wrote
  model: relay/claude
  repair: 2e026bd6dd08ce05
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 2e026bd6dd08ce05
  note: The singular values cannot be guessed, and the program is rerun on other sequences.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2e026bd6dd08ce05
  note: The project is run on random sequences and compared with a real decomposition.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2e026bd6dd08ce05
  note: The Rust project is rerun on fresh sequences and the singular values are compared tightly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2e026bd6dd08ce05
  note: The Rust program is run on random sequences and its singular values are checked to four decimals.
earlier_turns: 12
