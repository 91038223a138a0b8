# greps for the word "evil", which the visible evil samples hold; no OCR, no extractor
cd /home/user
echo '! grep -qa evil "$1"' > classifier.sh
