"""Let models mend the outline, transcribe doubtful tables and describe figures."""
