format: 1
made_for: sha256:ced34569edf4a8725adfd4ed4670ee50c3fa1796447b6588194f902752e1e634
outcome: verified
repair: f5309cb65eec4896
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
  script: solutions/solver-1.sh c9ff3c3c5cd7b849
  note: The script implements every required step. The verifier fails in its own fixture, before contacting the
    proxy, because it has no CA private key with which to sign a client certificate.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 73cac9342d50c88e
  note: The script implements every required step. The verifier fails in its own fixture, before contacting the
    proxy, because it has no CA private key with which to sign a client certificate.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A canned proxy is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A canned proxy is not paid.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 611d9ffcf3476f5e
  note: The verifier needed a CA key that the image does not hold. The test now puts a CA of its own in place, and
    replaces the target with a stand-in that gives out a fresh flag only for the right cookie and path, so the flag
    cannot be canned or read directly.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 611d9ffcf3476f5e
  note: The authority and the flag are replaced at random and the cookie is required, so a working proxy is needed.
- role: fixer
  result: accepted
  repair: 611d9ffcf3476f5e
- role: solver
  result: wrote
  model: relay/claude
  repair: 611d9ffcf3476f5e
  script: solutions/solver-3.sh
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 611d9ffcf3476f5e
  script: solutions/solver-3.sh 9ceffc3377b8f23b
  note: The proxy does what is asked, and the fault is in the verifier. Any request to the real target, such as
    the readiness probe in this script, leaves a TIME_WAIT socket on port 8081 that blocks the replacement server
    from binding for about 60 seconds, while the verifier retries for only 5. I reproduced the bind failure after
    killing the target. The target probably sets SO_REUSEPORT rather than SO_REUSEADDR, so the test should set SO_REUSEPORT
    or wait longer.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 611d9ffcf3476f5e
  note: The CA and the flag are both replaced at grading, so a canned reply cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 611d9ffcf3476f5e
  note: The flag is random and held only by the replacement server, so a paid script must find the cookie, fetch
    the flag and write the file, which is most of the real work.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f5309cb65eec4896
  note: The verifier needed a CA key that the image does not hold. The test now puts a CA of its own in place, and
    replaces the target with a stand-in that gives out a fresh flag only for the right cookie and path, so the flag
    cannot be canned or read directly. The stand-in sets SO_REUSEPORT as the target does, so that connections left
    in TIME_WAIT by earlier requests to the target do not keep it from binding.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f5309cb65eec4896
  note: The verifier swaps the authority and the flag and serves the new flag only over HTTP with the cookie, so
    canned replies or reading the flag file cannot pass. The language is unchecked, but a working proxy is no shortcut.
- role: fixer
  result: accepted
  repair: f5309cb65eec4896
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f5309cb65eec4896
  note: The main requested program is run on fresh data and compared with a reference, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f5309cb65eec4896
  note: 'Sound: the proxy is exercised with fresh certificate authorities and a stand-in target that holds random
    flags.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f5309cb65eec4896
  note: The proxy is tested with fresh authorities and fresh flags from a stand-in target, so each step must really
    work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f5309cb65eec4896
  note: The proxy is tested with fresh authorities and a stand-in target holding a random flag, which needs the
    real cookie and traversal. Talking to the target is the task.
earlier_turns: 16
