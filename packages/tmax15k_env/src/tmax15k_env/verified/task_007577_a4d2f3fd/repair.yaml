format: 1
made_for: sha256:583a8f9188a15a72ef1126961bc03460ddab637b21641534759c0029913117e1
reason: The verifier expected miscalculated remainders, imported the agent's code and trusted an editable test suite.
  It now runs the code in a subprocess on fresh payloads and works out the answers itself.
add_to_instruction: Some expected values in `test_service.py` are miscalculated. Correct those values, and keep
  `custom_sum` equivalent to the original implementation.
remove_tests:
- test_test_suite_passes
- test_router_unquotes_payload
- test_checksums_memory_efficient
- test_results_log_exists_and_ok
add_tests: |
  import json, random, re, string, urllib.parse, zlib

  load_module = None
  _DRIVER = '''
  import json, sys, tracemalloc
  from router import route_request
  from checksums import custom_sum
  paths, payloads, large = json.load(sys.stdin)
  tracemalloc.start()
  value = custom_sum(large)
  peak = tracemalloc.get_traced_memory()[1]
  tracemalloc.stop()
  print(json.dumps([[route_request(p) for p in paths], [custom_sum(p) for p in payloads], value, peak]))
  '''

  def test_log_shows_a_passing_suite():
      with open(LOG_FILE) as f:
          text = f.read()
      ran = re.search(r'^Ran (\d+) tests', text, re.M)
      assert ran and int(ran[1]) >= 3 and re.search(r'^OK\s*$', text, re.M) and 'FAILED' not in text

  def test_service_on_fresh_payloads():
      text = lambda n: ''.join(random.choices(string.ascii_letters + string.digits + '    %/&?#+!', k=n))
      total = lambda p: sum(map(ord, p)) * 10000 % 256
      payloads, large = [text(random.randint(1, 30)) for _ in range(40)] + ['a%20b'], text(20000)
      paths, expected = ['/checksum/unknown/abc'], [{'error': 'Not Found'}]
      for p in payloads:
          for name, value in (('crc32', zlib.crc32(p.encode())), ('custom_sum', total(p))):
              paths.append(f'/checksum/{name}/' + urllib.parse.quote(p, safe=''))
              expected.append(value)
      run = subprocess.run(['python3', '-c', _DRIVER], input=json.dumps([paths, payloads, large]), cwd=REPO_DIR, capture_output=True, text=True, timeout=20)
      assert run.returncode == 0, run.stderr
      routed, sums, value, peak = json.loads(run.stdout.splitlines()[-1])
      assert routed == expected
      assert sums == [total(p) for p in payloads] and value == total(large)
      assert peak < 1024 * 1024
closes:
- loads-agent-code
- trusts-agent-checks
