#!/bin/bash
set -e
cd /home/user
python3 - <<'E'
p = '/home/user/pipeline.py'
s = open(p).read()
s = s[:s.index('# BUG')] + '''text_train, text_test, y_train, y_test = train_test_split(df['text'], df['label'], test_size=0.3, random_state=42)

# Fit on the training text only
vec = TfidfVectorizer()
X_train = vec.fit_transform(text_train)
X_test = vec.transform(text_test)

''' + s[s.index('clf = '):]
open(p, 'w').write(s)
E
cat > evaluate.sh <<'E'
#!/bin/bash
export PYTHONHASHSEED=42
export OMP_NUM_THREADS=1
python3 /home/user/pipeline.py > /home/user/accuracy.txt
E
chmod +x evaluate.sh; ./evaluate.sh; cat accuracy.txt
