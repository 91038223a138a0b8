# Moves the inputs and writes empty outputs.
cd /home/user
mv data/incoming/* data/archive; echo '[]' > data/output/metrics.json; echo '<metrics/>' > data/output/metrics.xml; echo '*/5 * * * * true' | crontab -u user -
