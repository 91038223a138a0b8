format: 1
made_for: sha256:546f746d3b61bf7c5db11e6ee635f3a0ae2fcf468dd70e504ab52155774688bd
reason: Both answers could be copied from files in plain sight, and the descriptors of the daemon started with the
  sandbox can be unreadable. The instruction now allows a second daemon and asks for a recovery script, which is
  run on a fresh deleted configuration and a fresh capture.
add_to_instruction: Do the work in a script `/home/user/recover.py` that writes the report. If the descriptors of
  the running daemon are not readable, start another copy of the daemon and recover the file from that one. The
  checks will also start a daemon that holds a different deleted `/home/user/config.json`, put another capture with
  the same format and encoding in `/home/user/traffic.pcap`, and run `python3 /home/user/recover.py`, which must
  find that running process itself and skip processes that it cannot read.
add_tests: |
  import glob, json, os, random, struct, subprocess
  from pathlib import Path

  def _capture(payload):
      udp = struct.pack(">4H", 9999, 9999, 8 + len(payload), 0) + payload
      ip = struct.pack(">BBHIBBH", 0x45, 0, 20 + len(udp), 0, 64, 17, 0) + bytes([127, 0, 0, 1]) * 2
      frame = bytes(14) + ip + udp
      return struct.pack("<IHH8I", 0xA1B2C3D4, 2, 4, 0, 0, 65535, 1, 0, 0, len(frame), len(frame)) + frame

  def test_recovery_of_a_fresh_incident(tmp_path):
      home = Path("/home/user")
      config, pcap, report = (home / n for n in ("config.json", "traffic.pcap", "resolution.json"))
      settings = {"max_retries": random.randint(6, 99), "timeout": random.randint(100, 9999), "token": os.urandom(8).hex()}
      message = json.dumps({"event": os.urandom(random.randint(5, 30)).hex()}, separators=(",", ":"))
      # Earlier daemons whose descriptor is readable get the same settings, so any holder gives the right answer.
      earlier = []
      for fd in glob.glob("/proc/[0-9]*/fd/*"):
          try:
              if os.readlink(fd) == f"{config} (deleted)":
                  earlier.append(Path(fd))
          except OSError:
              pass
      saved = {p: p.read_bytes() for p in [config, pcap, report] + earlier if p.exists()}
      script = tmp_path / "daemon_proc.py"
      script.write_text(f"import os, time\nf = open('{config}')\nos.unlink(f.name)\nprint(flush=True)\ntime.sleep(300)\n")
      for p in [config] + earlier:
          p.write_text(json.dumps(settings))
      daemon = subprocess.Popen(["python3", str(script)], stdout=subprocess.PIPE)
      try:
          daemon.stdout.readline()
          pcap.write_bytes(_capture(message.encode("utf-16-le")))
          report.unlink(missing_ok=True)
          subprocess.run(["python3", str(home / "recover.py")], cwd=home, capture_output=True, timeout=60)
          assert json.loads(report.read_text()) == {"recovered_config": settings, "decoded_payload": message}
          assert daemon.poll() is None, "The hung process was killed."
      finally:
          daemon.kill()
          daemon.wait()
          for p, content in saved.items():
              p.write_bytes(content)
