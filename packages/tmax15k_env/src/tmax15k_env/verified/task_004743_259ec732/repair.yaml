format: 1
made_for: sha256:47e0f34e90f20bb26bc4cfc94ac4cd73cf7a051e428b4e38f0988e0983ef17ad
reason: Any number was accepted as the SLA, so a constant reply was paid in place of the repair. A test now sends
  random past times in several zones and compares each reply with the calculation from before the regression.
add_to_instruction: The `sla` value must follow the formula that the service used before the regression. The tests
  will send other past event times, ending either in `Z` or in a UTC offset such as `-04:00`.
add_tests: |
  def test_sla_is_computed_in_utc():
      import random
      import time
      from datetime import datetime, timedelta, timezone
      import requests

      for minutes in (0, 0, -240, 330, 60 * random.randint(1, 9), -60 * random.randint(5, 9)):
          event = int(time.time()) - random.randint(2 * 86400, 1000 * 86400)
          stamp = datetime.fromtimestamp(event, timezone(timedelta(minutes=minutes))).isoformat().replace("+00:00", "Z")
          response = requests.post(
              "http://127.0.0.1:8080/api/v1/sla",
              headers={"Authorization": "Bearer uptime-token-2024"},
              json={"event_time": stamp},
              timeout=20,
          )
          assert response.status_code == 200, f"The request for {stamp} failed."
          assert abs(response.json()["sla"] - (time.time() - event) ** 0.5) < 0.06, f"The SLA for {stamp} is wrong."
