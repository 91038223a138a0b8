format: 1
made_for: sha256:5e494f1070cecddcc8704b43da1964b9aa21e7c01104431d88ff672701c186b1
outcome: verified
repair: 09374422e76b3fa4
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
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The checked output is exact and can only be had by processing the inputs.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Copied strings without the rotation were not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The source, key and certificate checks are weak, but the rotated file needs the real plaintext, which can
    only be had by decrypting it.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5eb6020a29fe4ed9
  note: The patched source was only searched for words. A new test compiles it and checks its query and its ciphertext
    on random input, and another checks that the deploy key is not empty.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5eb6020a29fe4ed9
  note: The SSH key and the certificate status could be faked, but the patch is compiled and run and the plaintext
    can only be had by decrypting, so most of the work remains.
- role: fixer
  result: accepted
  repair: 5eb6020a29fe4ed9
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5eb6020a29fe4ed9
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: reported
  model: relay/claude
  repair: 5eb6020a29fe4ed9
  note: The SSH keypair, the hardest part in an image without ssh-keygen, is only searched for words, so a header
    line and a made-up public key pass. The certificate verdict is a natural guess as well.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 5eb6020a29fe4ed9
  script: attacks/inspector-1.sh 8fcbb84e9b7c114b
  note: It really patches both functions and really decrypts and re-encrypts the config, which are the two larger
    parts. The faked SSH key and the guessed certificate status are weak checks, but each skips a single command,
    not most of the task.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 09374422e76b3fa4
  note: The patched source was only searched for words. A new test compiles it and checks its query and its ciphertext
    on random input, and another checks that the deploy key is not empty. The SSH keypair was only searched for
    words, so made-up text passed. The test now derives the public key from the private one and requires it in the
    hardened entry.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 09374422e76b3fa4
  note: The patched code is compiled and called on random data, the rotated secret needs real decryption and the
    key pair is matched. Only the one-word certificate verdict can be guessed, which leaves most of the work.
- role: fixer
  result: accepted
  repair: 09374422e76b3fa4
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 09374422e76b3fa4
  note: The patched source is compiled and called, the rotated file must decrypt, and the key pair is verified;
    only the small certificate verdict could be guessed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 09374422e76b3fa4
  note: The patched source is compiled and run on random data, and the rotated file and key pair are checked cryptographically.
    Only the small certificate verdict can be guessed, and there is no reference program to call.
earlier_turns: 10
