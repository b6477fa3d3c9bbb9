"""Scripted models for the model reader: one that knows the answers, and one that draws lots."""

import copy
import json
import re

from gleanery.extract.harvest import find_parts, harvest_document
from gleanery.extract.readers.model.asking import Harvest, ModelReader
from gleanery.extract.spec.load import parse_spec
from gleanery.llm.model import Model
from gleanery.model.settings.load import load_settings
from model_server import ModelServer, completion, user_text
from typeset_plans import typeset

SPAN = re.compile(r'\[(\d+)\] (?:\w+ )?("(?:[^"\\]|\\.)*")')


def spans(body):
    return [(int(number), json.loads(text)) for number, text in SPAN.findall(user_text(body))]


def schema_of(body):
    return body["response_format"]["json_schema"]["schema"]


def at(body, words, class_id=None, within=None):
    """A pointer at `words`, in the first span that holds them or the text `within`."""
    number = next(number for number, text in spans(body) if (within or words) in text)
    return {"span": number, "words": words} | ({} if class_id is None else {"class": class_id})


def filled(schema, leaf, length=0, root=None):
    """An instance of the schema, with `leaf(schema)` for each scalar."""
    root = root or schema
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    if schema.get("type") == "array":
        return [filled(schema["items"], leaf, length, root) for _ in range(length)]
    if schema.get("type") == "object":
        return {key: filled(sub, leaf, length, root) for key, sub in schema["properties"].items()}
    return leaf(schema)


def silence(body):
    """The reply that nothing is stated."""
    return blank(schema_of(body))


def blank(schema):
    blanks = {"integer": 0, "string": "", "boolean": False}
    return filled(schema, lambda leaf: leaf["enum"][0] if "enum" in leaf else blanks[leaf["type"]])


def by_chance(body, random):
    """Any reply that follows the schema, with numbers of spans and words that may be real."""
    shown = spans(body)
    words = [word for _, text in shown for word in text.split()]

    def leaf(schema):
        if "enum" in schema:
            return random.choice(schema["enum"][: random.choice([2, 100])])
        if schema["type"] == "string":
            return random.choice(["", "", random.choice(words), str(random.randrange(9999))])
        if schema["type"] == "integer":
            return random.randrange(-1, len(shown) + 3)
        return random.random() < 0.5

    return filled(schema_of(body), leaf, length=4)


class Typeset:
    """A typeset document and what its spec's own readers find in it."""

    def __init__(self, source, spec, folder):
        self.spec = parse_spec(spec) if isinstance(spec, str) else spec
        self.pdf, self.document = typeset(source, folder)
        self.settings = load_settings({"pdfs": folder, "store": folder / "store"})
        self.parts = find_parts(self.document, self.spec, self.settings.records)
        self.before = harvest_document(self.document, self.spec, pdf=self.pdf, parts=self.parts)
        self.reader = ModelReader.of(self.spec, self.settings)
        self.runs = 0

    def conversation(self):
        before = Harvest(self.parts, copy.deepcopy(self.before))
        return self.reader.read(self.document, self.pdf, before)

    def ask(self, script):
        """The harvest after a server that replies with `script(body)`: data, or a completion."""

        def reply(body):
            said = script(body)
            return said if isinstance(said, dict) and "choices" in said else completion(said)

        self.runs += 1
        with ModelServer(reply) as server:
            named = {"model": f"script-{self.runs}", "url": server.url, "retries": 0}
            with Model(self.settings.models.text.model_copy(update=named), self.settings) as model:
                (harvest,) = model.converse([self.conversation()])
        self.bodies = server.bodies
        return harvest


def values(records, name, status="accepted"):
    return [record.fields[name].value for record in records if record.status == status]
