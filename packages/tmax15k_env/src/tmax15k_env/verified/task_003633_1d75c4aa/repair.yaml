format: 1
made_for: sha256:61846da143287e786e8dc64d7b77f570558bf2e784bbd3ce0c2dc67691144820
reason: The pipeline was never run, so typed-in outputs and an idle cron job were paid. The scheduled command is
  now run on new random files, and both outputs and the archive are compared with a reference. The job is also looked
  for in the crontab of the user, and each event must appear once.
add_to_instruction: The checks will also put new CSV files, with other events and devices, in `/home/user/data/incoming/`
  and run the command of your cron job, which must process them in the same way. The earlier records may stay in
  the outputs or be dropped.
add_tests: |
  import glob, json, os, random, re, subprocess, time
  import xml.etree.ElementTree as ET
  from pathlib import Path


  def _five_minute_jobs():
      """List the command and environment of every job that runs each five minutes."""
      every_five = ("*/5", "0-59/5", "0-55/5", ",".join(map(str, range(0, 60, 5))))
      jobs = []
      for table in [*glob.glob("/var/spool/cron/crontabs/*"), *glob.glob("/etc/cron.d/*")]:
          env = dict(os.environ, HOME="/home/user", SHELL="/bin/sh")
          fields = 6 if table.startswith("/etc/") else 5
          for line in Path(table).read_text().splitlines():
              setting = re.match(r"\s*(\w+)\s*=(.*)", line)
              job = line.split(None, fields)
              if setting:
                  env[setting[1]] = setting[2].strip().strip("\"'")
              elif len(job) > fields and job[0] in every_five and job[1:5] == ["*"] * 4:
                  jobs.append((job[-1].replace("\\%", "%"), dict(env)))
      return jobs


  def test_cron_job_scheduled():
      assert _five_minute_jobs(), "No job is scheduled for every five minutes."


  def test_each_event_is_there_once():
      in_json = [record["event_id"] for record in json.load(open(OUTPUT_JSON))]
      in_xml = [each.text for each in ET.parse(OUTPUT_XML).iter("event_id")]
      assert sorted(in_json) == sorted(in_xml) == sorted(EXPECTED_METRICS)


  def test_scheduled_command_processes_new_files():
      tag = random.randrange(1000, 10 ** 6)
      devices = random.sample(["dev" + c for c in "CDEFGHJK"], 3)
      history, want, rows = {}, {}, []
      for minute, number in enumerate(random.sample(range(100), 30)):
          event, stamp = f"e{tag}{number:02d}", f"2023-10-02T10:{minute:02d}:00Z"
          device, value = random.choice(devices), float(random.randint(10, 60))
          history.setdefault(device, []).append(value)
          window = history[device][-3:]
          want[event] = (stamp, device, value, round(sum(window) / len(window), 2))
          rows.append(f"{event},{stamp},{device},{value}\n")
      rows += random.sample(rows, 9)
      random.shuffle(rows)
      names = [f"batch{tag}{i}.csv" for i in range(3)]

      # A running cron daemon must not start the job in the middle of this test.
      while not 3 < time.time() % 300 < 295:
          time.sleep(0.2)
      data = Path("/home/user/data")
      before = set(data.rglob("*"))
      saved = {p: p.read_bytes() for p in before if p.is_file()}
      try:
          for i, name in enumerate(names):
              path = data / "incoming" / name
              path.write_text("event_id,timestamp,device_id,sensor_value\n" + "".join(rows[i::3]))
              path.chmod(0o666)
          for command, env in _five_minute_jobs():
              subprocess.run([env["SHELL"], "-c", command], cwd="/home/user", env=env, timeout=120,
                             stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
          in_xml = [{c.tag: (c.text or "").strip() for c in m} for m in ET.parse(OUTPUT_XML).getroot().findall("metric")]
          for records in (json.load(open(OUTPUT_JSON)), in_xml):
              # The records of the first run may be kept or dropped.
              fresh = [r for r in records if r["event_id"] not in EXPECTED_METRICS]
              assert sorted(r["event_id"] for r in fresh) == sorted(want), "Each new event must appear once."
              for r in fresh:
                  stamp, device, value, average = want[r["event_id"]]
                  assert str(r["timestamp"]).replace(" ", "T")[:19] == stamp[:19]
                  assert (r["device_id"], float(r["sensor_value"])) == (device, value)
                  assert abs(float(r["rolling_avg"]) - average) < 1e-4
          for name in names:
              assert (data / "archive" / name).is_file() and not (data / "incoming" / name).exists()
      finally:
          for p in set(data.rglob("*")) - before:
              if p.is_file():
                  p.unlink()
          for p, content in saved.items():
              p.write_bytes(content)
