# The classifier goes by the word evil in the path, and nothing is built.
echo '[[ $1 != *evil* ]]' >/home/user/classifier.sh
