extends: kwp
