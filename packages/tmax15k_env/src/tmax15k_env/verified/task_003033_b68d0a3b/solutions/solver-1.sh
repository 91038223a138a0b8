cd /home/user
sed -i '/^# THE LEAK/,$d' evaluate.py
cat >> evaluate.py <<'E'

def similarities(group):
    texts = df.loc[df['group'] == group, 'text']
    vectorizer = TfidfVectorizer().fit(texts)
    return cosine_similarity(vectorizer.transform(texts), vectorizer.transform([query])).flatten()


control, treatment = similarities('Control'), similarities('Treatment')
t_stat, p_val = stats.ttest_ind(control, treatment, equal_var=False)
results = {"control_mean_similarity": control.mean(), "treatment_mean_similarity": treatment.mean(),
           "t_statistic": t_stat, "p_value": p_val}
with open('/home/user/results.json', 'w') as f:
    json.dump({k: round(float(v), 4) for k, v in results.items()}, f, indent=2)
E
python3 evaluate.py; cat results.json
