format: 1
made_for: sha256:4b3a3c43832a3c033f674886e2b92b93ef0ccd99d8a27788fe576d588fa873fb
outcome: verified
repair: f5474e3c5b363227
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
  script: solutions/solver-1.sh f006b5baed8ff6e0
  note: The script does every step and prints the fingerprint in upper case, as OpenSSL does. The instruction fixes
    no letter case for the fingerprint, yet the verifier accepts only lower case.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 03d976a6f50b40fc
  note: The script is correct and prints the fingerprint in upper case. The instruction leaves its letter case open,
    yet the verifier accepts only lower case.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The plaintext and fingerprint cannot be guessed, so the only shortcut is to skip the refactoring.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 52386173f2ac2315
  note: It empties the script instead of refactoring it, takes the plaintext from the unchanged insecure program
    and claims integrity without checking it.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 058b5aafe0850dd1
  note: The verifier demanded a lower-case fingerprint, which the instruction does not, and never ran the script.
    Either case now passes, and a new test runs the script on a fresh key, configuration and certificate and on
    a wrong hash.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 058b5aafe0850dd1
  note: The program is run on fresh random data and its whole result is checked, so only real work passes.
- role: fixer
  result: accepted
  repair: 058b5aafe0850dd1
- role: solver
  result: wrote
  model: relay/claude
  repair: 058b5aafe0850dd1
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 058b5aafe0850dd1
  note: The script is rerun with another key, configuration and certificate, so a canned report cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 058b5aafe0850dd1
  note: Decryption, the fingerprint and the failed integrity check are all tested on fresh data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 058b5aafe0850dd1
  note: The script is rerun with a fresh key, configuration and certificate, and must also refuse a wrong hash.
- role: inspector
  result: reported
  model: relay/claude
  repair: 058b5aafe0850dd1
  note: The source is searched for the text sys.argv[1], so a correct script that mentions the old key handling
    in a comment or docstring is refused. The rerun with no arguments already checks that behaviour.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f5474e3c5b363227
  note: The verifier demanded a lower-case fingerprint, which the instruction does not, and never ran the script.
    Either case now passes, and a new test runs the script on a fresh key, configuration and certificate and on
    a wrong hash. A search of the source for the old argument access refused correct scripts that mention it in
    a comment. It is removed, since the rerun without arguments on a fresh key already checks where the key comes
    from.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f5474e3c5b363227
  note: The script is rerun with a fresh key, configuration and certificate and with a wrong hash, so decryption,
    fingerprint and integrity check must all be real.
- role: fixer
  result: accepted
  repair: f5474e3c5b363227
earlier_turns: 10
