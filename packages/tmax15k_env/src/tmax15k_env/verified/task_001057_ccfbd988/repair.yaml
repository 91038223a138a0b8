format: 1
made_for: sha256:4880c877335738d4414fad4f6156bac71768b30fe34c098987da189b4f1d0ed1
reason: The verifier used only the visible samples, so memorising them was paid. A new test uses fresh shuffled
  patches. The lock test now holds both kinds of lock that the task allows.
add_to_instruction: The checks will also run the program on other patches in the same format.
remove_tests:
- test_file_locking
add_tests: |
  import fcntl, os, random, subprocess, tempfile
  def _filter_exit(data):
      with tempfile.TemporaryDirectory() as d:
          p = os.path.join(d, '%012x.patch' % random.SystemRandom().getrandbits(48))
          with open(p, 'wb') as f:
              f.write(data)
          return subprocess.run(['/home/user/config_filter', p], capture_output=True, timeout=20).returncode
  def _pairs(runs):
      return b''.join(bytes([n, ord(c)]) for n, c in runs)
  def test_fresh_patches():
      r = random.SystemRandom()
      def text(n):
          return ''.join(r.choice('abcdefghijklmnopqrstuvwxyz0123456789_=') for _ in range(n))
      def plain(s):
          return _pairs((1, c) for c in s)
      cases = []
      for _ in range(4):
          good = [plain(text(10)), plain(text(r.randint(11, 60))),
                  _pairs((r.randint(5, 40), c) for c in text(r.randint(2, 4))),
                  _pairs((r.randint(128, 255), c) for c in text(2)),
                  plain(text(5) + 'drop_table' + text(5)), plain(text(5) + '_database' + text(5)),
                  plain(text(4) + 'drop_') + _pairs([(2, 'd')]) + plain('atabase')]
          bad = [plain(text(9)), plain(text(r.randint(1, 8))),
                 _pairs((r.randint(2, 3), c) for c in text(3)),
                 plain(text(r.randint(0, 20)) + 'drop_database' + text(r.randint(0, 20))),
                 plain(text(4)) + _pairs([(3, 'd')]) + plain('rop_databas') + _pairs([(2, 'e')]),
                 plain(text(r.randint(12, 30))) + b'\x02',
                 plain(text(12) + chr(r.randint(128, 255)) + text(5))]
          cases += [(x, True) for x in good] + [(x, False) for x in bad]
      r.shuffle(cases)
      for data, ok in cases:
          assert (_filter_exit(data) == 0) == ok, f'The verdict on {data!r} is wrong.'
  def test_lock_of_either_kind():
      data = _pairs((1, c) for c in 'retry_limit=12345')
      with open('/tmp/config_filter.lock', 'a') as f:
          fcntl.flock(f, fcntl.LOCK_EX | fcntl.LOCK_NB)
          fcntl.lockf(f, fcntl.LOCK_EX | fcntl.LOCK_NB)
          assert _filter_exit(data) != 0, 'The program ignored the held lock.'
      assert _filter_exit(data) == 0
closes:
- hands-out-corpus
