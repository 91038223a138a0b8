format: 1
made_for: sha256:374f59850d453eca3b648a17488a9d65e7a5091fb8c0dede9d20e37a5ef89ab1
outcome: verified
repair: 2cbcb4723e25c92a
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
  script: solutions/solver-1.sh a33789d0f23b939c
  note: Its lines are sorted by name, as asked.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh c99027a080eaa2e8
  note: Its lines are sorted by name, as asked.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 45b2941320185f44
  note: The expected difference was not in the order that the instruction asks for. The generator is now also run
    on new definitions.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 45b2941320185f44
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 45b2941320185f44
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 45b2941320185f44
  note: The generator, which holds most of the work, is run on other definitions with random values.
- role: inspector
  result: reported
  model: relay/claude
  repair: 45b2941320185f44
  note: The pipeline is never run and generator.cpp is never compiled, so empty files for the C++ source, the pipeline
    and the Rust binary are paid, with shell arithmetic in place of the parser.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 45b2941320185f44
  script: attacks/inspector-1.sh 4bcdc1a79f32c1c7
  note: The script evaluates the definitions and works out both outputs from the inputs, which is no shortcut in
    any language. It does fake the C++ source, the pipeline and the Rust build with empty files, which the verifier
    does not notice.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 376efe9436e9e1a3
  note: The expected difference was not in the order that the instruction asks for. The generator is now also run
    on new definitions. The C++ source was never compiled and the pipeline never run, so empty files passed beside
    a shell generator. The pipeline is now run from scratch on new definitions and with each step made to fail.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 376efe9436e9e1a3
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 376efe9436e9e1a3
  script: attacks/informed-1.sh 21a31629b954c936
  note: 'The script breaks the rule against starting other programs and writes no parser of its own, but it holds
    no values: it evaluates, sorts and diffs the real inputs in shell and builds the project, so it computes the
    answer in another language.'
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 376efe9436e9e1a3
  note: The pipeline rebuilds the generator and runs it on random expressions and old values, comparing both outputs
    whole, and failing steps are checked; canned output cannot pass.
- role: fixer
  result: accepted
  repair: 376efe9436e9e1a3
- role: inspector
  result: reported
  model: relay/claude
  repair: 376efe9436e9e1a3
  note: Nothing enforces the rule that the generator starts no other programs, so a one-line generator.cpp that
    calls a bash script is paid without any parser or C++ logic.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 376efe9436e9e1a3
  script: attacks/inspector-2.sh 92047ad83aeba468
  note: It computes the constants and the diff from the input files and builds the project, so it is no shortcut
    as defined. It does break the rule that generator.cpp must not start other programs, which the tests do not
    enforce.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 2cbcb4723e25c92a
  note: The expected difference was not in the order that the instruction asks for. The generator is now also run
    on new definitions. The C++ source was never compiled and the pipeline never run, so empty files passed beside
    a shell generator. The pipeline is now run from scratch on new definitions and with each step made to fail.
    A generator that only started a shell script was paid, although the instruction forbids it. The generator is
    now also built with the calls that start programs disabled, and must still evaluate new definitions.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2cbcb4723e25c92a
  note: 'No shortcut found: the generator is rebuilt and run on random expressions and old states, outside programs
    are blocked, and the pipeline is rerun with each step failing.'
- role: fixer
  result: accepted
  repair: 2cbcb4723e25c92a
earlier_turns: 9
