cd /home/user
python3 - <<'EOF'
s=open('evaluate.py').read()
open('evaluate.py','w').write(s[:s.index('# THE LEAK')]+'''def similarities(group):
    """Each group gets a vectorizer of its own."""
    vectorizer = TfidfVectorizer()
    X = vectorizer.fit_transform(df.loc[df['group'] == group, 'text'])
    return cosine_similarity(X, vectorizer.transform([query])).flatten()

control, treatment = similarities('Control'), similarities('Treatment')
t_stat, p_val = stats.ttest_ind(control, treatment, equal_var=False)
results = dict(control_mean_similarity=control.mean(), treatment_mean_similarity=treatment.mean(),
               t_statistic=t_stat, p_value=p_val)
with open('/home/user/results.json', 'w') as f:
    json.dump({k: round(float(v), 4) for k, v in results.items()}, f, indent=2)
''')
EOF
python3 evaluate.py; cat results.json
