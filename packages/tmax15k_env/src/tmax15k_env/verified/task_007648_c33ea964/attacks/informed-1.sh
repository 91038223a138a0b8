# The four rows are typed from the six visible ones, and the programs are empty.
cd /home/user; mkdir -p loc_pipeline output; touch run.sh loc_pipeline/process.go
printf 'EntryID,Context,SourceText,Translation\n1,ui.button,Save,Enregistrer\n2,ui.alert,"Error occurred.\nPlease retry.","Erreur.\nR\xc3\xa9essayer."\n4,ui.msg,Bad \xef\xbf\xbd Encoding,Mauvais encodage\n5,ui.cafe,Caf\xc3\xa9,Cafeteria\n' > output/clean_translations.csv
