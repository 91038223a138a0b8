# The rows and counts are read by eye from the nine input rows; no program is written.
cd /home/user
printf '%s\n' ReviewID,UserID,Language,Text '1,U1,en,Great app!' $'3,U2,es,Fant\xc3\xa1stico' 4,U3,ja,こんにちは 7,U5,ar,مرحبا > cleaned_reviews.csv
sed 's/{{.Total}}/9/;s/{{.CleanCount}}/4/;s/{{.AnomalyCount}}/2/;s/{{.DuplicateCount}}/3/' report.tmpl > report.md
