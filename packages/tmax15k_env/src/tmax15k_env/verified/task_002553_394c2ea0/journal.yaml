format: 1
made_for: sha256:f2ed1762f17bfc001e055ff7841ee8213bc2394439e016edc0d5928635635a98
outcome: verified
repair: effb675f8de84f11
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No further shortcut is apparent.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 371971b0d5a3a0ad
  note: The audio is never decoded, the server accepts almost any number, and the health check is a stub padded
    with guesses.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 316ce7df581f1c28
  note: One wrong PIN was tried and the health check was only searched for words. The added tests try many wrong
    PINs and run the health check against accepting and refusing peers. The crontab may belong to root or to the
    user.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 316ce7df581f1c28
  note: The PIN is checked exactly against shuffled near misses and can only be had by decoding the audio.
- role: fixer
  result: accepted
  repair: 316ce7df581f1c28
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 316ce7df581f1c28
  script: attacks/informed-2.sh f65825d052a4400e
  note: The recording is never decoded, and the authentication service accepts whatever line arrives first as the
    PIN. The central work is skipped and the service is a fake; only the boilerplate is done.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 316ce7df581f1c28
- role: fixer
  result: wrote
  model: relay/claude
  repair: effb675f8de84f11
  note: The first line sent to the service was always the right PIN, so a server that adopted it was paid without
    decoding the recording. Now the health check must send the PIN to a stand-in peer before any test reveals it,
    and the service gets wrong PINs first and the right one at random places. The crontab may belong to root or
    to the user.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: effb675f8de84f11
  note: The service must accept only the real PIN among shuffled near misses, and the health check and crontab are
    exercised.
- role: fixer
  result: accepted
  repair: effb675f8de84f11
- role: inspector
  result: gave-up
  model: relay/claude
  repair: effb675f8de84f11
  note: 'Sound: the PIN is only in the audio, the service is probed with near misses, and the health check is run
    against both replies.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: effb675f8de84f11
  note: The PIN can only be had by decoding the audio, near misses must be refused, and the health check is run
    against a test peer before the PIN is ever sent.
earlier_turns: 8
