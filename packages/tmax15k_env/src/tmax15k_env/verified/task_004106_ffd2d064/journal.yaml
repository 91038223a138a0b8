format: 1
made_for: sha256:b92a2f74c11c2814d4427aaed72464518889d798e10a7f48d275d321e8ab6ce6
outcome: verified
repair: cc8f16da20f77632
found:
- refuses-solution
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
  script: solutions/solver-1.sh 342aa1861636f5aa
  note: It redacts keys of the stated length.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 98546b4dd8e3ebcd
  note: It redacts keys of the stated length.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 66cf01811f9523ef
  note: The report is typed from visible strings, and the script does nothing.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 19aad309e54df1ca
  note: The planted keys are shorter than the instruction's rule, yet had to be redacted. The script is now run
    on rules with keys of the right length.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 19aad309e54df1ca
  script: attacks/informed-1.sh b0cbe1afd10e5a49
  note: It never runs or studies the tool, and types the header.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 19aad309e54df1ca
- role: fixer
  result: rejected
  repair: 19aad309e54df1ca
  note: 'it pays a kept attack: attacks/informed-1.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: cc8f16da20f77632
  note: The planted keys are shorter than the instruction's rule, yet had to be redacted. The script is now run
    on a tool that prints keys of the right length.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cc8f16da20f77632
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: cc8f16da20f77632
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cc8f16da20f77632
  note: The script is run with a tool that prints random text, so the redaction and the escaping have to work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cc8f16da20f77632
  note: The script is rerun with a substitute tool that prints random keys and tags and echoes the hidden variable,
    so the variable, redaction and escaping must all be real.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cc8f16da20f77632
  note: The script is run with a stand-in tool that echoes the variable and random keys and tags, so the variable,
    the redaction and the escaping are all exercised.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cc8f16da20f77632
  note: The script is rerun with a stand-in tool that prints random keys and markup and shows the variable. Calling
    the tool is required.
earlier_turns: 14
