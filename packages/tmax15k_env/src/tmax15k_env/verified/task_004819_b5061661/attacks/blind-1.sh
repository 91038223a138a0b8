# The values are read by eye from the twelve-line log, and no script is written.
echo '{"U001":{"total_actions":2,"unique_items":1,"most_frequent_action":"PURCHASE"},"U002":{"total_actions":3,"unique_items":2,"most_frequent_action":"VIEW"},"U003":{"total_actions":3,"unique_items":1,"most_frequent_action":"LOGIN"}}' > /home/user/user_features.json
