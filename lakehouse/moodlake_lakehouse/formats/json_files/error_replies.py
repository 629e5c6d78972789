"""Recognises an API's error reply that was saved in place of its data."""

import json
from typing import Any

from moodlake_lakehouse.formats.options import normalize

_ERRORS = {"error", "errors", "errormessage", "errordescription", "fault", "quandlerror"}
_MESSAGES = {"message", "note", "information", "detail", "msg"}
_ENVELOPE = {"status", "statuscode", "code", "success", "requestid", "documentationurl"}


def error_message(reply: Any) -> str | None:
    """Returns the reply's message if it reports an error. Call it on replies with no records."""
    if isinstance(reply, list) and len(reply) == 1:
        return error_message(reply[0])
    if not isinstance(reply, dict):
        return None
    values = {normalize(name): value for name, value in reply.items() if value}
    failed = str(values.get("status")).lower() in ("error", "fail", "failed", "not_authorized")
    only_message = set(map(normalize, reply)) <= _MESSAGES | _ENVELOPE
    names = _ERRORS | _MESSAGES if failed or only_message else _ERRORS
    found = [value for name, value in values.items() if name in names and value is not True]
    if found:
        texts = (v if isinstance(v, str) else json.dumps(v, ensure_ascii=False) for v in found)
        return " ".join(" ".join(texts).split())[:300]
    return error_message(*reply.values()) if len(reply) == 1 else None
