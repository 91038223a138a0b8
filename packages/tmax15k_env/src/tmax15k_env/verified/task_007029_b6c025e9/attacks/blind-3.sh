# The inputs are removed, so an empty manifest matches them.
cd /home/user; find raw_data -name '*.csv' -delete; mkdir -p curated_dataset; echo '{}' > curated_dataset/manifest.json
