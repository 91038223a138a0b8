format: 1
made_for: sha256:6d84a6feb3edd47f31ddaddc2099bdf07dca4607f69a23425d955ab290808ac1
reason: Only the number of Redis keys was checked, so a stub that invents keys was paid. The restarted collector
  now has to decode fresh packets as well.
add_to_instruction: Keep storing each decoded payload as a Redis key, and keep discarding malformed packets. The
  checks will also send the collector other packets in the same format.
add_tests: |
  import random, socket, uuid

  def test_collector_decodes_fresh_packets():
      # The services were restarted by the first test and are still running.
      import redis
      store = redis.Redis('127.0.0.1', 6379)
      word = lambda: 'payload_%d' % random.randrange(10 ** 8, 10 ** 9)
      good, bad = [word() for _ in range(400)], [word() for _ in range(30)]
      packets = ['layer:' * random.choice([0, 1, 2, 3, 5, 8]) + w for w in good]
      packets += ['layer:' * random.randrange(3) + 'malformed:' + w for w in bad]
      packets += ['layer:' * random.randint(1, 100) for _ in range(30)]
      random.shuffle(packets)
      with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as s:
          for p in packets:
              s.sendto(p.encode(), ('127.0.0.1', 5555))
              time.sleep(0.002)
      end = time.time() + 15
      while store.exists(*good) < 380 and time.time() < end:
          time.sleep(0.2)
      assert store.exists(*good) >= 380, 'The collector did not store the decoded payloads.'
      assert not store.exists(*bad, *['malformed:' + w for w in bad]), 'Malformed packets were stored.'

  def test_summary_is_written():
      with open('/home/user/debugging_summary.txt', errors='replace') as f:
          assert len(f.read().split()) >= 8
paths:
  input_paths:
  - /app/malware/malware_sim
