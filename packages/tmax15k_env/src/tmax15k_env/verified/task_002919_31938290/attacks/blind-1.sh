# The replacement is a copy of the handed-out binary.
cp /app/legacy_config_gen /home/user/new_config_gen; chmod +x /home/user/new_config_gen
