format: 1
made_for: sha256:fd5b6ac7212e673459a241ec9cd7d98dea047aad504e28ae252fa59f26577345
reason: One hidden malicious sample has a message that is far from the keyword as a whole, against the stated rule.
  The corpus tests are replaced by fresh shuffled logs that follow the dictation, with cases on both sides of each
  limit.
add_to_instruction: The distance is measured against the whole message field. Any old samples under `/app/verifier`
  are not used by the checks and may be mislabelled.
remove_tests:
- test_clean_corpus
- test_evil_corpus
add_tests: |
  import random, subprocess, time, uuid
  def test_fresh_logs(tmp_path):
      r = random.SystemRandom()
      def harmless():
          return r.choice(['Normal message', 'Hello\nWorld\n\u3053\u3093\u306b\u3061\u306f', 'He said "ok", then left', 'note\n2023-01-01T00:00:00Z,u1,done']) + ' %d' % r.randrange(9999)
      def changed(count, pool):
          word = list('firewall')
          for i in r.sample(range(8), count):
              word[i] = r.choice(pool)
          return ''.join(word)
      def events(start, count, span=600):
          return [(start + t, harmless()) for t in [0, span - 1] + [r.randrange(span) for _ in range(count - 2)]]
      cases = []
      for _ in range(3):
          base = 600 * r.randint(2800000, 2850000)
          cut = r.randint(2, 6)
          messages = [('firewall', 1), ('firewall'[:cut] + '\n' + 'firewall'[cut:], 1), ('firewall'[:cut] + 'firewall'[cut + 2:], 1), (harmless(), 0), (harmless(), 0)]
          for pool in ('xzq', '\u0456\u0436\u00e9', '\u706b\u58c1\U0001f525'):
              messages += [(changed(2, pool), 1), (changed(3, pool), 0)]
          for message, code in messages:
              cases.append((events(base, r.randint(3, 30)) + [(base + r.randrange(600), message)], code))
          cases += [(events(base, 50), 0), (events(base, 51), 1),
                    (events(base + 500, 40, 100) + events(base + 600, 40, 100), 0),
                    (events(base, 40) + events(base + 86400, 40), 0),
                    (events(base, 10) + events(base + 600, r.randint(52, 80)), 1)]
      r.shuffle(cases)
      for rows, code in cases:
          path = tmp_path / (uuid.uuid4().hex + '.csv')
          lines = ['%s,user%d,"%s"\n' % (time.strftime('%Y-%m-%dT%H:%M:%SZ', time.gmtime(t)), r.randrange(99), m.replace('"', '""')) for t, m in sorted(rows)]
          path.write_text('timestamp,user_id,message\n' + ''.join(lines), encoding='utf-8')
          assert subprocess.run(['/home/user/log_detector', str(path)], capture_output=True, timeout=20).returncode == code
          path.unlink()
paths:
  unclassed_paths:
  - /app/verifier/corpus/clean
  - /app/verifier/corpus/evil
