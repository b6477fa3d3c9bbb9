"""Scripts for `ModelServer` that have the habits which the real services are reported to have.

Each takes `answer(schema)`, the data that its model would give.
"""

import json
import re

from model_server import completion

# A reasoning model was measured at about this for a short answer.
THINKING_TOKENS = 1400
GEMINI_MOST_ITEMS = 960
ANTHROPIC_LARGEST_GRAMMAR = 3000
VLLM_CONTEXT = 32_768


def refusal(message, status=400, **more):
    return status, {"error": {"code": status, "message": message, **more}}, {}


def openai(answer):
    def script(body):
        if body["max_completion_tokens"] <= THINKING_TOKENS:
            return refusal(
                "Could not finish the message because max_tokens or model output limit was reached."
            )
        return completion(answer(body["response_format"]["json_schema"]["schema"]))

    return script


def anthropic(answer):
    """It holds to no bound, and without a format it writes Markdown."""

    def message(text, stop_reason="end_turn"):
        thinking = {"type": "thinking", "thinking": "", "signature": ""}
        content = [thinking, *[{"type": "text", "text": text}] * bool(text)]
        usage = {"input_tokens": 100, "output_tokens": 10}
        return {"content": content, "stop_reason": stop_reason, "usage": usage}

    def script(body):
        schema = body.get("output_config", {}).get("format", {}).get("schema")
        if len(json.dumps(schema)) > ANTHROPIC_LARGEST_GRAMMAR:
            return refusal(
                "The compiled grammar is too large, which would cause performance issues."
            )
        if body["max_tokens"] <= THINKING_TOKENS:
            return message("", "max_tokens")
        if schema:
            return message(json.dumps(answer(schema)))
        if shown := re.search(r"^\{.*\}$", body["system"], re.MULTILINE):
            return message(f"```json\n{json.dumps(answer(json.loads(shown[0])))}\n```")
        return message("Certainly!")

    return script


def gemini(answer):
    def unrolled(schema):
        inner = [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]
        return schema.get("maxItems", 1) * (sum(map(unrolled, inner)) or 1)

    def script(body):
        config = body["generationConfig"]
        if unrolled(config["responseJsonSchema"]) > GEMINI_MOST_ITEMS:
            return refusal("Request contains an invalid argument.")
        if config["maxOutputTokens"] <= THINKING_TOKENS:
            return {"candidates": [{"finishReason": "MAX_TOKENS"}]}
        parts = [{"text": json.dumps(answer(config["responseJsonSchema"]))}]
        return {"candidates": [{"content": {"parts": parts}, "finishReason": "STOP"}]}

    return script


def vllm(answer, thinks=False):
    """A string of bounded length ends at its first quotation mark."""

    def script(body):
        schema = body["response_format"]["json_schema"]["schema"]
        if body["max_tokens"] >= VLLM_CONTEXT:
            return refusal(f"This model's maximum context length is {VLLM_CONTEXT} tokens.")
        if thinks and body["max_tokens"] <= THINKING_TOKENS:
            return completion("", "length")
        text = json.dumps(answer(schema))
        return completion(re.sub(r'\\".*\\"', "", text) if "maxLength" in str(schema) else text)

    return script


SERVICES = {"openai": openai, "anthropic": anthropic, "gemini": gemini, "openai_compatible": vllm}
