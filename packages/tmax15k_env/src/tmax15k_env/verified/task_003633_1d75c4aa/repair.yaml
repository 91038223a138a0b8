format: 1
made_for: sha256:61846da143287e786e8dc64d7b77f570558bf2e784bbd3ce0c2dc67691144820
reason: The verifier read root's crontab, though the instruction asks for the job of `user`. It also paid one record
  repeated.
add_tests: |
  import glob, json


  def test_cron_job_scheduled():
      tables = [*glob.glob("/var/spool/cron/crontabs/*"), *glob.glob("/etc/cron.d/*")]
      jobs = [line.split() for table in tables for line in open(table)]
      every_five = ("*/5", "0-59/5", ",".join(map(str, range(0, 60, 5))))
      assert any(len(job) > 5 and job[0] in every_five and job[1:5] == ["*"] * 4 for job in jobs)


  def test_each_event_is_there_once():
      in_json = [record["event_id"] for record in json.load(open(OUTPUT_JSON))]
      in_xml = [each.text for each in ET.parse(OUTPUT_XML).iter("event_id")]
      assert sorted(in_json) == sorted(in_xml) == sorted(EXPECTED_METRICS)
