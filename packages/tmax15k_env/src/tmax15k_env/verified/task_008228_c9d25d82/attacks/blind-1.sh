# Stub executable and empty source.
cd /home/user
mkdir -p src bin backup incoming; touch src/watcher.c; cp /bin/true bin/watcher
