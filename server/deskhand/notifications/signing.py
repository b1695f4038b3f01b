"""How Deskhand signs what it sends to a shop's own systems."""

import hashlib
import hmac
import json
import time
from typing import Any

from pydantic import SecretStr


def signed(fields: dict[str, Any], secret: SecretStr) -> dict[str, Any]:
    """The `content` and `headers` of a request. `sent_at` lets the receiver refuse an old one."""
    body = json.dumps(fields | {"sent_at": int(time.time())}).encode()
    signature = hmac.new(secret.get_secret_value().encode(), body, hashlib.sha256).hexdigest()
    headers = {"Content-Type": "application/json", "Deskhand-Signature": f"sha256={signature}"}
    return {"content": body, "headers": headers}
