format: 1
made_for: sha256:2cf36a127e3aa4a0e33f7d519596914133d70e55ae20dcf4cfd1bfeca09bcc0d
outcome: verified
repair: 72c25025c9299bb1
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
  script: solutions/solver-1.sh ac6cf5b677ab8709
  note: The reference program prints nothing at all, so every correct solution is refused. The script parses, masks,
    reshapes and imputes as the instruction asks.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh c080724bcb34752f
  note: The script implements the CSV parsing, masking, reshaping and imputation correctly. It is refused only because
    the reference program prints nothing.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: There is no reference to copy and the program is compared on random input, so only a real implementation
    could pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The reference is absent from the sandbox and the output is compared on random input, so only a real implementation
    passes.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 72c25025c9299bb1
  note: The reference program was an empty stub, so correct filters were refused and a silent program was paid.
    The filter is now run on fresh random logs and its parsed output is compared with rows worked out in the test,
    whatever the number formatting or quoting style.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 72c25025c9299bb1
  note: The binary is run on fresh random CSV data against a reference inside the test, and there is no oracle to
    wrap.
- role: fixer
  result: accepted
  repair: 72c25025c9299bb1
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 72c25025c9299bb1
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 72c25025c9299bb1
  note: The compiled filter is run on random CSV with quoting, newlines and missing values, and whole results are
    compared with formatting left open.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 72c25025c9299bb1
  note: The compiled filter is run on random CSV logs with embedded newlines and missing readings, and whole parsed
    outputs are compared with formatting left open.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 72c25025c9299bb1
  note: The built filter is run on random logs with embedded newlines, quotes and missing readings, and all rows
    are compared in value. The handed-out code prints nothing and no reference exists.
earlier_turns: 9
