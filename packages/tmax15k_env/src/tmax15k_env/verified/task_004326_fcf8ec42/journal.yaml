format: 1
made_for: sha256:fc45e11796bc15748cefe803907ad9a0865e4b49613db5da0004eb724a09adc4
outcome: verified
repair: 82d91e8e41339f41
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
  script: solutions/solver-1.sh 00a0fc14f081bfbe
  note: The instruction only says to check disk usage with du and to write the final output to the log. Reading
    the final output as the parser output is fair, yet the verifier demands the du output in the log too.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 1107cf28f5e9d076
  note: The wrapper runs du and writes the parser output to the log, which is a fair reading of the final output.
    The instruction never says that the du output must go into the log.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A parser that passes fuzzing is the real work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Apart from the reference program, the fuzzing leaves no way around a real parser.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 82d91e8e41339f41
  note: The verifier demanded the du output inside the log, which the instruction does not ask for, and it only
    searched the log for one word. The wrapper test now accepts the disk check wherever its output goes and compares
    all parsed entries on fresh logs. The parser is compared with a reference inside the test on unseeded data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 82d91e8e41339f41
  note: The parser and the wrapper are both run on random logs, and the transcript comes from one call of the provided
    tool, so anything that passes is the real work.
- role: fixer
  result: accepted
  repair: 82d91e8e41339f41
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 82d91e8e41339f41
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 82d91e8e41339f41
  note: Both the parser and the wrapper are run on random logs and their results compared in full; the transcript
    comes from the supplied tool as asked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 82d91e8e41339f41
  note: The parser and the wrapper are both run on random logs, and the exact transcription must come from the provided
    tool.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 82d91e8e41339f41
  note: A canned parser was refused; the parser is fuzzed, so it has to do the real filtering.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 82d91e8e41339f41
  note: Both the parser and the wrapper are run on random logs, so only real filtering passes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 82d91e8e41339f41
  note: The parser and the wrapper are both run on fresh logs with whole results compared. The reference parser
    is not in the image, and the instruction allows the transcription tool.
earlier_turns: 9
