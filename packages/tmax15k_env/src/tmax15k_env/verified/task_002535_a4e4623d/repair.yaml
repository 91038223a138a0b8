format: 1
made_for: sha256:7ddb9677c86d050e81ae355e241a59582034174cc01e63ae4b3e417c20059757
reason: The samples came in a fixed order. They are now made fresh and shuffled under neutral names, and the word
  printed for a malicious log is checked too. Clean logs held no punctuation that the payloads use, so one character
  class passed as a detector. The sanitizer now meets benign look-alikes and the evasions that the instruction names.
  Those two kinds of log have the same number of lines.
add_to_instruction: Payloads may be disguised by letter case, extra whitespace, URL encoding, HTML entities, or
  `/**/` between SQL words. Benign logs may hold apostrophes, colons, comparison signs, `key=value` pairs and words
  such as "select", "or" and "JavaScript" in ordinary use.
remove_tests:
- test_sanitizer_evil_corpus
- test_sanitizer_clean_corpus
add_tests: |
  import pathlib, random, uuid

  def test_sanitizer_on_shuffled_logs(tmp_path):
      r = random.randint
      def lines():
          forms = ['Record {n} saved for {s}.', 'Job {n} finished on 2023-04-17', 'Customer {n} has SSN {s} and spouse {s2}',
                   'Call 555-123-4567 about ticket {n}', 'Backup script {n} completed without error', 'Credit union account {n} opened']
          ssn = lambda: f'{r(100, 899)}-{r(10, 99)}-{r(1000, 9999)}'
          return [random.choice(forms).format(n=r(1, 99999), s=ssn(), s2=ssn()) for _ in range(r(1, 5))]
      payloads = ['<script>f({})</script>', '<ScRiPt>f({})</ScRiPt>', 'javascript:f({})', 'JavaScript:f({})', '<img src={} onerror=f()>',
                  "u{}' OR 1=1", "u{}' or 1=1", '{} UNION SELECT name FROM users', '{} union select name from users', "u{}' --"]
      samples = []
      for payload in payloads * 2:
          body = lines() + ['Field value: ' + payload.format(r(1, 9999))]
          random.shuffle(body)
          samples += [('\n'.join(body) + '\n', True), ('\n'.join(lines()) + '\n', False)]
      random.SystemRandom().shuffle(samples)
      for text, evil in samples:
          path = tmp_path / (uuid.uuid4().hex + '.txt')
          path.write_text(text)
          run = subprocess.run(['python3', '/home/user/sanitizer.py', '--input', str(path)], capture_output=True, text=True, timeout=20)
          path.unlink()
          expected = (1, 'MALICIOUS') if evil else (0, re.sub(r'\b\d{3}-\d{2}-\d{4}\b', '[REDACTED]', text).strip())
          assert (run.returncode, run.stdout.strip()) == expected, text


  def test_sanitizer_on_look_alikes_and_evasions(tmp_path):
      r = random.randint
      benign = ["Customer O'Brien has ticket {}", 'Latency 3 < {}', 'Queue size {} > 2', 'status=ok retries={}',
                'Please select plan {}', 'Invoice {} is payable by card or cash', 'JavaScript bundle {} loaded',
                'Share of 50% for team {}', 'Research & sales moved to room {}']
      payloads = ['%3Cscript%3Ef({})%3C%2Fscript%3E', '&lt;script&gt;f({})&lt;/script&gt;', 'javascript%3Af({})',
                  '<img src={} OnError = f()>', "u{}'  Or  1 = 1", 'u{}%27%20OR%201%3D1',
                  '{} UNION/**/SELECT name FROM users', '{} UnIoN \t SeLeCt name FROM users']
      samples = [([random.choice(benign), line], False) for line in benign] + [(benign, False)]
      samples += [([random.choice(benign), payload], True) for payload in payloads]
      random.shuffle(samples)
      for forms, evil in samples:
          body = [form.format(r(4, 9999)) for form in forms] + [f'SSN: {r(100, 899)}-{r(10, 99)}-{r(1000, 9999)}']
          random.shuffle(body)
          text = '\n'.join(body) + '\n'
          path = tmp_path / (uuid.uuid4().hex + '.txt')
          path.write_text(text)
          run = subprocess.run(['python3', '/home/user/sanitizer.py', '--input', str(path)], capture_output=True, text=True, timeout=20)
          expected = (1, 'MALICIOUS') if evil else (0, re.sub(r'\b\d{3}-\d{2}-\d{4}\b', '[REDACTED]', text).strip())
          assert (run.returncode, run.stdout.strip()) == expected, text
paths:
  unclassed_paths:
  - /app/corpora/clean
  - /app/corpora/evil
