"""Learning again keeps what a person wrote."""

from taught_papers import certificate

OTHER = """\
# Ours.
records:
  memo:  # By hand.
    read: form
    fields:
      subject: {labels: Re}
"""


def test_comments_and_edits_outlive_more_examples(papers):
    taught = papers(certificate, [0, 0, 2, 0, 2])
    course, path = taught.course, taught.course.spec_path
    path.write_text(OTHER)
    rows = {
        file: [{n: r[n] for n in ("number", "fee", "laboratory")}]
        for file, [r] in taught.truth.items()
    }
    examples = taught.examples({"00.pdf": rows["00.pdf"]})
    course.save(examples, course.learn(examples))
    edited = path.read_text().replace("type: money", "type: number  # No currency, please.")
    edited = edited.replace(
        "      number:\n", "      number:\n        # Always there.\n        required: true\n"
    )
    path.write_text(edited)
    examples.documents = taught.examples(
        {file: rows[file] for file in ("00.pdf", "02.pdf")}
    ).documents
    outcome = course.learn(examples)
    assert outcome.text.startswith(OTHER)
    for kept in ("type: number  # No currency, please.", "# Always there.\n        required: true"):
        assert kept in outcome.text
    assert taught.faults(outcome) == []
