"""Send a model one tiny request of each shape that a run will, and say what to change."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pymupdf

from gleanery.enrich.bibliography import references_schema
from gleanery.enrich.charts import POINTS_SCHEMA
from gleanery.enrich.plan import enrichments
from gleanery.enrich.refinement import edits_schema
from gleanery.enrich.tables.transcription import table_schema
from gleanery.enrich.visuals import description_schema
from gleanery.extract.readers.model.shapes import reader_schemas
from gleanery.extract.spec.load import load_spec
from gleanery.llm.answers import PROBLEMS
from gleanery.llm.embedding.model import EmbeddingModel
from gleanery.llm.messages import ModelError, Request
from gleanery.llm.model import Model
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings
from gleanery.ui.questions.citations import statements_schema

SYSTEM = "This is a test of the connection. There is no document."
USER = "Reply with the shortest JSON that the schema allows: empty lists and texts, and 0."
TOKENS = 400
# As many as a window of blocks, a batch of references or a table may have.
MANY = 50
LONGEST_WAIT_SECONDS = 120
ON_STATUS = {
    None: "Check `{role}.url`, and that the server runs and this machine reaches it.",
    400: "Check `{role}.options` and `{role}.reply_tokens`, and that the model takes {needs}.",
    401: "Check the key, and `{role}.key_variable`.",
    403: "Check that the key may use this model.",
    404: "Check `{role}.model`, and `{role}.url`, which for most servers ends in /v1.",
    429: "Check the account's credit, or set `{role}.requests_per_minute`.",
}
ON_PROBLEM = {
    PROBLEMS["cut_off"]: "Raise `{role}.thinking_tokens`, or lessen thinking in `{role}.options`.",
    PROBLEMS["too_long"]: "Give the server a longer context, or lower `{role}.reply_tokens`.",
    PROBLEMS["refused"]: "Choose another `{role}.model`.",
}
ON_MALFORMED = "Use a server and model that enforce `json_schema`, and check `{role}.options`."

Outcome = tuple[bool, str]


def try_role(name: str, settings: Settings) -> Iterator[Outcome]:
    """Nothing is read from the store or written to it."""
    role: Role = getattr(settings.models, name)
    patience = {"retries": 0, "timeout_seconds": min(role.timeout_seconds, LONGEST_WAIT_SECONDS)}
    role = role.model_copy(update=patience) if not role.gpus else role
    if name == "embedding":
        yield _embed(role)
        return
    with TemporaryDirectory() as store:
        models = settings.models.model_copy(update={"replay": False})
        scratch = settings.model_copy(update={"store": Path(store), "models": models})
        with Model(role, scratch) as model:
            for shape, request in _requests(name, settings):
                try:
                    yield _outcome(name, shape, model.ask(request).problem)
                except ModelError as error:
                    needs = "a JSON schema" + " and images" * bool(request.images)
                    yield False, f"{name}, {shape}: {_advised(error, name, needs)}"
                    if error.status != 400:  # Every other shape would fail alike.
                        return


def _requests(name: str, settings: Settings) -> Iterator[tuple[str, Request]]:
    blocks = [f"b{number}" for number in range(MANY)]
    texts = {"outline": edits_schema(blocks), "bibliography": references_schema(blocks, MANY)}
    pictures = {
        "table": table_schema(MANY),
        "figure": description_schema(has_caption=False),
        "chart": POINTS_SCHEMA,
    }
    works = (work for work in enrichments(settings).values() if work.role_name == name)
    shapes = [(task, (texts | pictures)[task]) for work in works for task in work.tasks]
    if name == "text":
        shapes += [*reader_schemas(load_spec(settings)), ("answers", statements_schema(1))]
    for shape, schema in shapes:
        yield shape, Request(SYSTEM, USER, schema, (_picture(),) * (shape in pictures), TOKENS)


def _picture() -> bytes:
    with pymupdf.open() as pdf:
        return bytes(pdf.new_page(width=64, height=64).get_pixmap().tobytes("png"))


def _outcome(name: str, shape: str, problem: str) -> Outcome:
    if not problem:
        return True, f"{name}, {shape}: answered"
    advice = ON_PROBLEM.get(problem, ON_MALFORMED).format(role=f"models.{name}")
    return False, f"{name}, {shape}: {problem}. {advice}"


def _embed(role: Role) -> Outcome:
    try:
        with EmbeddingModel(role) as model:
            return True, f"embedding: vectors of {len(model.embed_query(SYSTEM))} dimensions"
    except ModelError as error:
        return False, f"embedding: {_advised(error, 'embedding', 'requests for embeddings')}"


def _advised(error: ModelError, name: str, needs: str) -> str:
    if not error.cause:
        return str(error)
    advice = ON_STATUS.get(error.status, "Try again later, or see the server's log.")
    return f"{error.cause}. {advice.format(role=f'models.{name}', needs=needs)}"
