format: 1
made_for: sha256:241d784982e3b426cd22c4e3399ad702783b581c11d632a5dd929e5010a9ebef
reason: The verifier used only the visible samples, so a memorised fragment was paid. A new test encrypts fresh
  shuffled payloads with the marker at every key offset and with near misses. The instruction now also says that
  compression dimmed the pixel, because the stated threshold gives only zeros.
add_to_instruction: Video compression has dimmed the center pixel, so where the threshold of 128 does not separate
  the frames, read a clearly lit red value as 1 and a dark one as 0. The checks will also run the detector on other
  payloads of various lengths that are encrypted with the same key.
add_tests: |
  import base64, os, random, string, subprocess, tempfile
  def test_fresh_payloads():
      key = bytes.fromhex('5f4dcc3b5aa765d61d8327deb882cf992b95990a9151374a29a28cd1ce8a4128')
      r = random.SystemRandom()
      def chars(n, pool=string.ascii_uppercase + string.digits):
          return ''.join(r.choices(pool, k=n))
      cases = []
      for offset in range(32):
          miss = r.choice(['CLEAN-' + chars(4), 'EXFIL_' + chars(4), 'exfil-' + chars(4), 'EXFIL-' + chars(3) + ' ', 'EXFIL-' + chars(4, string.ascii_lowercase), chars(10)])
          for token, code in (('EXFIL-' + chars(4), 1), (miss, 0)):
              head = chars(offset + 32 * r.randint(0, 2), string.ascii_lowercase + ' ')
              cases.append((head + token + chars(r.randint(0, 20), string.ascii_lowercase + ' '), code))
      r.shuffle(cases)
      for text, code in cases:
          with tempfile.TemporaryDirectory() as d:
              p = os.path.join(d, chars(12) + '.txt')
              with open(p, 'wb') as f:
                  f.write(base64.b64encode(bytes(b ^ key[i % 32] for i, b in enumerate(text.encode()))))
              got = subprocess.run(['/home/user/detector', p], capture_output=True, timeout=30).returncode
          assert got == code, f'The verdict on {text!r} is wrong.'
closes:
- hands-out-corpus
