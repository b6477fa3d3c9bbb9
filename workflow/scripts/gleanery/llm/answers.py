"""Whether a reply answers its request, and what a service's error says of it."""

import re

import jsonschema
import msgspec

from gleanery.llm.messages import Answer, Provider, Reply, Request, ServiceError
from gleanery.llm.schemas import LONGEST, MOST_ITEMS, with_texts_cut, without

# How vLLM, llama-server, OpenAI, Anthropic and Gemini say that what was sent is too long.
TOO_LONG = re.compile(
    r"context[ _](length|size|window|limit)|maximum (model|input) length|input token count"
    r"|(prompt|input)( \(\d+ tokens\))? is too (long|large)|input tokens exceed"
    r"|max \d+ tokens per request",
    re.IGNORECASE,
)
# How OpenAI may say that thinking used up the reply's room.
OUT_OF_ROOM = "model output limit was reached"
PROBLEMS = {
    "cut_off": "the reply was cut off",
    "refused": "the model refused",
    "too_long": "the request is too long for the model",
}


def reply_to(request: Request, provider: Provider) -> Reply:
    """The fault of one passage must not end the run."""
    try:
        return provider.send(request)
    except ServiceError as error:
        if error.status == 400 and OUT_OF_ROOM in str(error):
            return Reply("", "cut_off", output_tokens=request.max_tokens)
        if error.status == 413 or (error.status == 400 and TOO_LONG.search(str(error))):
            return Reply(str(error), "too_long")
        raise


def answer_of(request: Request, reply: Reply) -> Answer:
    """A reply past a bound is not lost: its texts are cut, and its lists kept whole."""
    if reply.finish != "complete":
        return Answer(problem=PROBLEMS[reply.finish])
    try:
        # Unlike `json`, this refuses NaN and half characters, which no later step could write.
        data = msgspec.json.decode(reply.text)
        jsonschema.Draft202012Validator(without(request.schema, MOST_ITEMS, LONGEST)).validate(data)
    except (msgspec.DecodeError, RecursionError, jsonschema.ValidationError):
        return Answer(problem="the reply does not follow the schema")
    return Answer(with_texts_cut(data, request.schema))


def ended_in_thought(reply: Reply) -> bool:
    """Servers keep a model's thinking out of the text, or leave it there in a tag."""
    return reply.finish == "cut_off" and not reply.text.lstrip().startswith("{")
