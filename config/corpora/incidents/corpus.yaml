# Daily incident summaries of a police department: one row for each call.
