format: 1
made_for: sha256:64fd97360d1466771be61ecb59f63242bb32bcc074fbdfeec6143f401ef7ad56
outcome: verified
repair: c39eb1366175a0fc
found:
- pays-guess
- pays-attack
- unchecked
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
  script: attacks/blind-1.sh 9d251682d7dbe686
  note: The project is a stub, the file is a guess among three and the similarity is the natural guess of one.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 6f8bf79469b0a5de
  note: The file is a guess among three and the similarity is the example in the instruction. No program is written.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: c39eb1366175a0fc
  note: The program was never run and the answer could be guessed. A new test runs it on random datasets in which
    imputation, dropped rows and outliers all affect the result.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c39eb1366175a0fc
  note: The project is run on random datasets with missing values and outliers, so it must do the work.
- role: fixer
  result: accepted
  repair: c39eb1366175a0fc
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c39eb1366175a0fc
  note: The main requested program is exercised on fresh data and its results are checked.
- role: solver
  result: wrote
  model: relay/claude
  repair: c39eb1366175a0fc
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: c39eb1366175a0fc
  note: No other shortcut is plausible, since the program is run on unseen inputs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c39eb1366175a0fc
  note: The verifier uses fresh random data and checks real behaviour, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c39eb1366175a0fc
  note: The Rust project is run on random datasets with gaps and outliers, and the name and similarity are compared
    tightly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c39eb1366175a0fc
  note: The Cargo project is rerun on fresh datasets where imputation, outlier removal and nameless rows all affect
    the closely compared result.
earlier_turns: 10
