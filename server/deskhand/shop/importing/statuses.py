"""What a shop's status words say of the parcel and of the money."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

Stage = Literal["cancelled", "unshipped", "delivered", "shipped"]
Payment = Literal["part_refunded", "refunded", "part_paid", "unpaid", "paid"]

# The first that matches decides, so "not shipped" stands before "shipped".
_STAGES: tuple[tuple[Stage, str], ...] = (
    ("cancelled", r"cancell?ed|^void|^failed$|^trash|关闭|已取消|交易取消|^取消|作废"),
    ("shipped", r"partial\w* ?(fulfil|ship)|^partial$|部分发货|out for delivery|(not |un)delivered"),
    (
        "unshipped",
        r"un(fulfil|ship)|not (yet )?(fulfil|ship|dispatch)"
        r"|(awaiting|pending|ready (to|for)|to( be)?) (fulfil|ship|disp)"
        r"|processing|on hold|(pending|awaiting) payment|^pending$"
        r"|待(卖家)?发货|未发货|待出库|备货|待(买家)?(付款|支付)",
    ),
    ("delivered", r"delivered|^received|交易成功|交易完成|已签收|已收货|已送达|^已?完成$|待评价"),
    # WooCommerce's "completed" means sent off, not arrived.
    (
        "shipped",
        r"shipped|fulfilled|dispatched|in transit|^complete|已发货|运输中|配送中|派送中|待(买家)?(收货|确认)",
    ),
)
_PAYMENTS: tuple[tuple[Payment, str], ...] = (
    ("part_refunded", r"partial\w* refund|部分退款"),
    ("refunded", r"refunded|退款成功|已退款|全额退款"),
    ("part_paid", r"partial\w* paid|部分(付款|支付)"),
    (
        "unpaid",
        r"unpaid|not paid|^pending$|(pending|awaiting) payment|authori[sz]ed|^void|expired|on hold"
        r"|^failed$|[待未](买家)?(付款|支付)",
    ),
    ("paid", r"paid|captured|已付款|已支付|支付成功"),
)
# The traditional forms of the characters above. 出貨 is Taiwan's word for 发货.
_SIMPLIFIED = str.maketrans("關閉廢發貨賣庫備買簽達評價運輸確認額", "关闭废发货卖库备买签达评价运输确认额")
_LONGEST = 200  # of a status: the patterns are not linear
_CASH_ON_DELIVERY = re.compile(r"\bcod\b|cash on delivery|[货貨]到付款", re.IGNORECASE)


def stage_in(texts: Iterable[str]) -> Stage | None:
    stages = [stage for text in texts if (stage := _read(text)[0])]
    return next(
        (stage for stage in ("cancelled", "delivered", "shipped", "unshipped") if stage in stages), None
    )


def payment_in(texts: Iterable[str]) -> Payment | None:
    return next((payment for text in texts if (payment := _read(text)[1])), None)


def is_cash_on_delivery(method: str) -> bool:
    return bool(_CASH_ON_DELIVERY.search(method))


@lru_cache(maxsize=1024)
def _read(text: str) -> tuple[Stage | None, Payment | None]:
    words = re.sub(
        r"[\s_-]+", " ", unicodedata.normalize("NFKC", text[:_LONGEST]).casefold().removeprefix("wc-")
    )
    words = words.translate(_SIMPLIFIED).replace("出货", "发货")
    return (
        next((stage for stage, signs in _STAGES if re.search(signs, words)), None),
        next((payment for payment, signs in _PAYMENTS if re.search(signs, words)), None),
    )
