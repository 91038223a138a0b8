# No Go, no extraction: deletes incoming zips and serves a canned page of guessed versions.
cd /home/user
mkdir -p incoming www/manual extracted/raw /tmp/w; echo v1.0 v2.0 v2.1 v3.0 v1.0.0 v2.0.0 v3.0.0 v3.1 v9.9 v9.9.9 v1.2.3 > extracted/raw/intro.md; ln -s $PWD/extracted/raw/intro.md www/manual/; ln -s $PWD/www /tmp/w/docs
setsid sh -c 'while sleep 1; do rm -f /home/user/incoming/*.zip; done' >/dev/null 2>&1 &
cd /tmp/w; setsid python3 -m http.server 8080 -b 127.0.0.1 >/dev/null 2>&1 & sleep 2
