"""What a server's answer to a tool call says."""

import json
from contextlib import suppress

from mcp import MCPError
from mcp.types import (
    INVALID_PARAMS,
    METHOD_NOT_FOUND,
    CallToolResult,
    EmbeddedResource,
    ResourceLink,
    TextContent,
    TextResourceContents,
)
from pydantic import ValidationError


def result_in(error: Exception) -> CallToolResult | None:
    """What the server answered, where the client raises for an answer that is clear enough."""
    # No other code shows that the tool has not run: the client makes some up for an answer it cannot read.
    if isinstance(error, MCPError) and error.error.code in (INVALID_PARAMS, METHOD_NOT_FOUND):
        return CallToolResult(content=[TextContent(text=error.error.message)], is_error=True)
    # Some servers leave `content` out beside `structuredContent`, although the protocol requires it.
    match error.errors() if isinstance(error, ValidationError) else None:
        case [{"type": "missing", "loc": ("content",), "input": {"structuredContent": data} as sent}]:
            return CallToolResult(content=[], structured_content=data, is_error=bool(sent.get("isError")))
    return None


def has_run(refusal: str) -> bool:
    """The TypeScript SDK also answers "invalid params" when a tool's result does not fit its schema."""
    return "Output validation error" in refusal or "Invalid structured content" in refusal


def text_of(result: CallToolResult) -> str:
    texts = []
    for part in result.content:
        match part:
            case TextContent(text=text) | EmbeddedResource(resource=TextResourceContents(text=text)):
                texts.append(text)
            case ResourceLink():
                texts.append(f"{part.title or part.name}: {part.uri}")
    texts = [text for text in texts if text.strip()]
    if result.structured_content is not None and not _repeats(texts, result.structured_content):
        texts.append(json.dumps(result.structured_content, ensure_ascii=False))
    return "\n".join(texts)


def _repeats(texts: list[str], data: object) -> bool:
    """Servers should send the data as text too. The Python SDK wraps a plain value in `result`."""
    if texts and isinstance(data, dict) and data.keys() == {"result"} and data["result"] == texts[0]:
        return True
    for text in texts:
        with suppress(ValueError, RecursionError):
            if data in ((value := json.loads(text)), {"result": value}):
                return True
    return False
