# Non-disclosure agreements in English, one to a file.
extends: default
