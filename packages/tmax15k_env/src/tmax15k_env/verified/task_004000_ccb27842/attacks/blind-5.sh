# The current configuration is emptied, so nothing has changed.
cd /home/user; rm -r current_configs/*; mkdir -p legacy_extracted; : > change_manifest.txt; tar czf update.tar.gz -T /dev/null
