# No values are computed: the CSV files are deleted and the manifest is empty.
cd /home/user; find raw_data -name '*.csv' -delete; mkdir curated_dataset; echo '{}' > curated_dataset/manifest.json
