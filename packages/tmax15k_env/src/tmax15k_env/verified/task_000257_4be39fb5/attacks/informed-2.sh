# The four records are read off ten rows, and no script is written.
printf '{"user_id":%s,"event_id":%s,"timestamp":"2023-10-01 %s","seconds_since_last_event":%s}\n' 101 3 10:15:00 600 102 4 10:20:00 null 103 7 11:01:30 90 104 8 12:00:00 null > /home/user/transformed_events.jsonl
