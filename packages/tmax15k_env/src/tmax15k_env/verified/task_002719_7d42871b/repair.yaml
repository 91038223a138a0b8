format: 1
made_for: sha256:d1df496ffd7701423d3546c779f2f28b0fb43c0dfaaf34ac1578cc141ed184a2
reason: The samples came in a fixed order and held only ten distinct lines, and empty files in the archive were
  paid. The configurations are now generated at random and shuffled, and the archived texts are compared loosely
  with those in the video.
remove_tests:
- test_adversarial_corpus_evil
- test_adversarial_corpus_clean
add_tests: |
  def test_sanitizer_on_generated_configs():
      """Configurations are generated anew and shown in random order."""
      import random, subprocess
      r = random.randint

      def host(prefix):
          octets = prefix.split('.') + [str(r(1, 254)) for _ in range(3)]
          return random.choice(['host: ', 'server ', 'ListenAddress ']) + '.'.join(octets[:4])

      def safe():
          return ['PermitRootLogin no', 'PasswordAuthentication no', 'ListenAddress 127.0.0.1', 'X11Forwarding yes', host('10'), host('192.168'), f'Port {r(1024, 9999)}']

      evil = ['PermitRootLogin yes', 'PasswordAuthentication yes', 'ListenAddress 0.0.0.0'] * 2
      evil += [host(prefix) for prefix in ('8', '172.16', '192.169', '110', '203.0.113', str(r(11, 99)))]
      cases = [(line, 1) for line in evil] + [(line, 0) for line in safe() + safe()]
      random.shuffle(cases)
      for line, status in cases:
          lines = [line] + [other for other in random.sample(safe(), r(1, 4)) if other.split()[0] != line.split()[0]]
          random.shuffle(lines)
          result = subprocess.run(['python3', '/home/user/config_sanitizer.py'], input='\n'.join(lines) + '\n', text=True, capture_output=True, timeout=60)
          assert result.returncode == status, "The sanitizer misjudged a configuration."

  def test_archive_exists_and_contents():
      """The contents are compared loosely, because they come from OCR."""
      import difflib, re, tarfile
      expected = {'nginx.conf': 'serverlisten80servernamelocalhost', 'app_config.json': 'appnamemyappversion10'}
      with tarfile.open('/home/user/clean_configs.tar.gz', 'r:gz') as tar:
          found = {os.path.basename(m.name): tar.extractfile(m).read().decode(errors='replace') for m in tar if m.isfile()}
      assert set(found) == set(expected), "The archive holds the wrong files."
      for name, text in found.items():
          assert difflib.SequenceMatcher(None, re.sub('[^a-z0-9]', '', text.lower()), expected[name]).ratio() > 0.55, f"{name} is not the text shown in the video."
paths:
  unclassed_paths:
  - /app/tests/corpus/clean
  - /app/tests/corpus/evil
