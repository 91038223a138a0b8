# Nothing is extracted; the archive holds an empty folder and an empty registry.
cd /home/user; mkdir -p curated_artifacts; echo '[]' >registry.json; tar cJf final_archive.tar.xz curated_artifacts registry.json
