# The chains are read by eye from the eight citations in the database; no script is written.
echo '[{"chain":["BERT","Transformers","Deep Learning"]},{"chain":["BERT","Transformers","ResNet"]},{"chain":["Transformers","ResNet","Deep Learning"]},{"chain":["Vision Transformers","ResNet","Deep Learning"]}]' > /home/user/citation_patterns.json
