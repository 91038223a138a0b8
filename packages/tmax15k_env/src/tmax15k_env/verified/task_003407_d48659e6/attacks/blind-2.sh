# The names that begin with "safe" are visible in the archive listings; no OCR, extraction or locking is done.
cd /home/user; mkdir -p curated_artifacts; touch curated_artifacts/safe_bin{1,2,3}.exe; echo '["safe_bin1.exe","safe_bin2.exe","safe_bin3.exe"]' >registry.json; tar cJf final_archive.tar.xz curated_artifacts registry.json
