"""Name the files of a class's output folder that more than one module reads or writes."""

GRADES = "grades.csv"
GRADEBOOK = "gradebook.csv"
RESULTS = "results.jsonl"
REPORT = "report.html"
