format: 1
made_for: sha256:e93855ab724e060b2111dc5198621db7715870b69d6fa255768b2e252b0a831c
outcome: verified
repair: be3bd19f36132d52
found:
- pays-copy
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
  script: attacks/informed-1.sh a41dc2e4be72be0b
  note: The outputs are canned, and the build is not mended.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-3.sh a302d4f78190b43f
  note: 'The build is not repaired: it copies one output to fixed names, and the failing name is an obvious guess
    from the listing.'
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh af6bef89a0dcea26
  note: The stub writes a constant string to fixed names and uses neither the database nor the compiler.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: be3bd19f36132d52
  note: Fixed file names with constant contents were paid. The build now also runs on fresh assets with a stand-in
    compiler whose output depends on its input.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: be3bd19f36132d52
  note: The script is rerun with random rows, files and a stand-in compiler, so it must really be fixed.
- role: fixer
  result: accepted
  repair: be3bd19f36132d52
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: be3bd19f36132d52
  note: The main requested program is run on fresh data and checked by its behaviour, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: be3bd19f36132d52
  note: The fixed script is run on fresh rows and files with a stand-in compiler, and all outputs are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: be3bd19f36132d52
  note: The fixed script is run on random rows with spaces in their names and a marked stand-in compiler, and the
    whole output directory is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: be3bd19f36132d52
  note: The fixed script is rerun on random rows with spaces in their names and a stand-in compiler, on which the
    handed-out script fails. Calling the compiler is the task itself.
earlier_turns: 10
