format: 1
made_for: sha256:68d026dae052afb6c839d98523b8b403ee8bc688bc41dba469a56a1f0b835446
outcome: verified
repair: 3bbb9f71b21515c3
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The example gives only two of the three results, and a guess for the third was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the test cases was not paid, and the third result is neither in plain sight nor a natural guess.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3bbb9f71b21515c3
  note: The verifier never ran the script or the library. It now runs the script on random cases, once with the
    delivered library and once with a build of the patched source that records its calls. The results for the original
    cases are compared with constants.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3bbb9f71b21515c3
  note: The script is rerun on random cases with a library that records its calls, so it must really use the C function.
- role: fixer
  result: accepted
  repair: 3bbb9f71b21515c3
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3bbb9f71b21515c3
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3bbb9f71b21515c3
  note: The script is rerun on random cases against both the built library and a recording rebuild, with whole results
    compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3bbb9f71b21515c3
  note: The script is run again on random cases with negative numerators, against both the delivered library and
    a recording rebuild of the patched source.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3bbb9f71b21515c3
  note: The script is rerun on random cases with negative numerators, against both the built library and a recording
    rebuild of the source, so the unpatched engine fails. Calling the library is the task itself.
earlier_turns: 10
