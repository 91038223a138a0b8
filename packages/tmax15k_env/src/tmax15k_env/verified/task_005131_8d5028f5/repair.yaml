format: 1
made_for: sha256:28194e8d8583d47b4f63eeb09cfafc53a53431e60982bc211cb7f6a56fe65954
reason: The verifier used only the visible samples, which could be memorised. It now rebuilds the validator and
  runs it on fresh, shuffled traces with neutral names.
add_to_instruction: If the diagram is missing, infer the rules from the clean samples, which show every allowed
  first event, transition and last event. The checks will rebuild the validator with `make` and run it on other
  traces.
remove_tests:
- test_clean_corpus
- test_evil_corpus
add_tests: |
  import random, re, uuid

  def _encode(events):
      return b''.join(bytes([10, len(e) + 2, 10, len(e)]) + e.encode() for e in events)

  def test_rebuilt_validator_on_fresh_traces(tmp_path):
      exe = '/app/build/validator'
      os.remove(exe)
      subprocess.run(['make', '-C', '/app'], capture_output=True, check=True, timeout=120)
      with open(exe, 'rb') as f:
          binary = f.read()
      assert binary[:4] == b'\x7fELF' and b'protobuf_c_message_unpack' in binary
      names = ['INIT', 'AUTH', 'QUERY', 'LOGOUT', 'END']
      valid = lambda n: names[:2] + ['QUERY'] * n + names[3:]
      traces = [valid(random.randint(1, 40)) for _ in range(60)] + [[], valid(0), valid(1) * 2]
      for _ in range(200):
          t = valid(random.choice([1, 2, 3, random.randint(4, 40)]))
          i, j = random.sample(range(len(t)), 2)
          change = random.randrange(4)
          if change == 0:
              t[i], t[j] = t[j], t[i]
          elif change == 1:
              del t[i]
          elif change == 2:
              t.insert(random.randint(0, len(t)), random.choice(names))
          else:
              t[i] = random.choice(names + ['PING', 'RESET'])
          traces.append(t)
      samples = [(_encode(t), 0 if re.fullmatch('INIT AUTH (QUERY )+LOGOUT END', ' '.join(t)) else 1) for t in traces]
      samples += [(_encode(valid(2))[:-2], 1), (_encode(valid(2)) + b'\x0a\x7f', 1), (' '.join(valid(1)).encode(), 1)]
      random.shuffle(samples)
      for data, code in samples:
          path = tmp_path / (uuid.uuid4().hex + '.bin')
          path.write_bytes(data)
          assert subprocess.run([exe, str(path)], capture_output=True, timeout=10).returncode == code, data
          path.unlink()
      assert subprocess.run([exe, str(tmp_path / 'absent.bin')], capture_output=True, timeout=10).returncode == 1
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
closes:
- hands-out-corpus
