format: 1
made_for: sha256:44d20552ff15e9e3316217e216b6f2684544ac44fc8e13004fc6fdeb04dc7131
outcome: verified
repair: f3b03b725ab2cb7f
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
  script: attacks/blind-1.sh 4019b6393264980e
  note: The program is a stub and the date is a guess among a handful of file names.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: f3b03b725ab2cb7f
  note: The analyzer was never run, so a stub and a guessed date were paid. The binary and a fresh build of its
    source now have to parse new dumps.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f3b03b725ab2cb7f
  note: The analyzer is rebuilt and run on fresh random files, so the main work cannot be skipped; only the final
    date could be guessed.
- role: fixer
  result: accepted
  repair: f3b03b725ab2cb7f
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f3b03b725ab2cb7f
  note: The main requested program is run on fresh data and its results are checked.
- role: solver
  result: wrote
  model: relay/claude
  repair: f3b03b725ab2cb7f
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: f3b03b725ab2cb7f
  note: Anything further is a real parser.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f3b03b725ab2cb7f
  note: The program is rebuilt and run on random files.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f3b03b725ab2cb7f
  note: The C analyzer, which is the main work, is rebuilt and run on random dumps; only the small final date can
    be read by eye.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f3b03b725ab2cb7f
  note: The C analyzer, which is the main work, is rebuilt and run on thirty random dumps with mixed case and hexadecimal
    values.
earlier_turns: 9
