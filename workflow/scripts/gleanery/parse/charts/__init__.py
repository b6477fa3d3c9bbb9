"""Read charts into values.

`vectors` and `pictures` turn a page into a `Scene` of marks and lettering. `reading` finds the
charts of a scene, whichever it came from, and `document` stores them with their tables.
"""
