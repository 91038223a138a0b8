format: 1
made_for: sha256:788553484fe9eef89782adb36ba87bf27657b46f924d5488b6f688bf893cb16b
outcome: verified
repair: ea7faf18f98ee8c1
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
  script: solutions/solver-2.sh 1983f2721d8c32aa
  note: It reads the salt from the picture as asked, but the picture is blank.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No reference is in plain sight and a constant answer is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The reference cannot be called, and the salt, modulus and initial state cannot be guessed together.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ea7faf18f98ee8c1
  note: The screenshot is blank, so the salt could not be read. The checks now pass a random salt in the environment
    and work out the state themselves, on journals that stay clear of integer overflow.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ea7faf18f98ee8c1
  note: Random journals and salts need the real rules, and no reference is in the sandbox.
- role: fixer
  result: accepted
  repair: ea7faf18f98ee8c1
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ea7faf18f98ee8c1
  note: The script is run on fresh journals with fresh salts and compared exactly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ea7faf18f98ee8c1
  note: The script is run on random journals with random salts and the exact final state is compared; the rules
    can only be had from the git history.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ea7faf18f98ee8c1
  note: The script is run on fresh random journals with random salts and its whole output is compared; the modulus
    and rules can only be had from the git history.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ea7faf18f98ee8c1
  note: The script is run on random journals with random salts against results worked out in the test, and no reference
    is handed out. The rules have to be recovered from the repository.
earlier_turns: 8
