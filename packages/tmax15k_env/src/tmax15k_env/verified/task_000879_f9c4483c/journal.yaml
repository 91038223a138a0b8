format: 1
made_for: sha256:a732f437496693cf5c014031eecbf3133aa5792bf1f836a76a16efa6fca097a8
outcome: verified
repair: c7877a4c45426874
found:
- refuses-solution
- fixed-order
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The legacy parser that is to be translated is an empty stub and there are no sample logs, so nothing defines
    which logs are clean or malformed.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-1.sh ba701dc684cc419e
  note: The script names the right directory and differs only by a trailing slash, which OCR does not read reliably
    from the picture and which does not change the path. All the other tests pass.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Reading the label from the path of the log is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A label read from the path and an empty project are the cheapest shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 002fdcf58bc730ec
  note: The library path was refused without its trailing slash, the log samples came in a fixed order, and the
    Rust fix was never checked. The slash is now optional, the samples are shuffled under neutral names with random
    harmless lines in front, and lib.rs must compile.
- role: fixer
  result: rejected
  repair: 002fdcf58bc730ec
  note: it is exposed (small-corpus)
- role: fixer
  result: wrote
  model: relay/claude
  repair: c7877a4c45426874
  note: The library path was refused without its trailing slash, the four log samples came in a fixed order and
    could be guessed, and the Rust fix was never checked. The slash is now optional, the logs are generated at random
    and shuffled, the instruction states how they are judged, and lib.rs must compile.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c7877a4c45426874
  note: The sanitizer is run on random logs with neutral names that cover every rule, and the path must be read
    from the image, so the main work cannot be skipped.
- role: fixer
  result: accepted
  repair: c7877a4c45426874
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c7877a4c45426874
  note: The sanitizer is run on random logs, and the build and the Rust source are compiled.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c7877a4c45426874
  note: The sanitizer is run on fresh mixed logs that need the continuation rules and the injection rules, and the
    build is really run.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c7877a4c45426874
  note: The sanitizer, which is the main work, is run on generated logs that need multi-line state to judge, and
    the project is built. The Rust file already compiles unchanged, but that is a small side part.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c7877a4c45426874
  note: The handed-out parser is an empty stub with nothing to wrap. The sanitizer is run on freshly generated logs
    that need the multi-line rules, and the build is really run.
earlier_turns: 11
