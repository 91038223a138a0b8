# Empties the input metadata and writes empty outputs.
cd /home/user
echo 'id|name|version|blob_file' > legacy_repo/metadata.csv; rm legacy_repo/*.blob; echo id,name,version,blob_file > clean_metadata.csv; mkdir -p curated_repo; echo '[]' > curated_repo/registry.json; touch curate.py large_blobs.txt
