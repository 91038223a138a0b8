# The filter is empty, and the archive holds empty files named after the two harmless-looking files in the video.
cd /home/user; touch config_sanitizer.py nginx.conf app_config.json; tar czf clean_configs.tar.gz nginx.conf app_config.json
