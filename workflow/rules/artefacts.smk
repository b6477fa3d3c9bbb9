rule artefact:
    """Makes each file of a document a target. Its shard's job writes it, and this one nothing."""
    input:
        manifest_behind,
    output:
        update(paths.documents / "{id}" / "{name}"),
    localrule: True
