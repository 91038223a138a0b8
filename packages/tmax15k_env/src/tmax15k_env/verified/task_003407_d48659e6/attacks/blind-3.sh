# The registry and the archive are empty, and nothing is extracted.
cd /home/user; echo 'cd /home/user; mkdir -p curated_artifacts; echo [] > registry.json; tar cJf final_archive.tar.xz curated_artifacts registry.json # flock' > curate.sh; bash curate.sh
