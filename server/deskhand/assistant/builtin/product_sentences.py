"""The built-in model's words for what the catalogue has. They stand without the card."""

from collections.abc import Iterator
from dataclasses import dataclass

from deskhand.assistant.records import Record
from deskhand.languages import Language, messages, translate
from deskhand.shop.money import Money

_NAMED = 12  # variants in one sentence
_TO_BE_HAD = ("in_stock", "backorder", "unknown")


@dataclass
class ProductSentences:
    result: Record
    language: Language
    _is_named: bool = False  # once is enough, since a name may be a line long

    def answer(self) -> str:
        restock = [self._say("no_restock_date")] if "restock_date" in self.result else []
        return "\n".join([*restock, *self._sentences(), *self._link()])

    def all_that_is_known(self) -> str:
        return f"{self.answer()}\n\n{self._say('nothing_more')}"

    def description(self) -> str:
        return "\n\n".join([self._say("description", text=self.result["description"]), *self._link()])

    def _sentences(self) -> Iterator[str]:
        result, asks = self.result, self.result["asks_for"]
        asked: list[Record] = result.get("asked_for", [])
        others = {stock: result[stock] for stock in _TO_BE_HAD if result.get(stock)}
        unlisted = {*result.get("not_on_record", ()), *({"sizes", "colours"} & set(asks) - result.keys())}
        if "not_made_in" in result:
            yield self._say("not_made", options=self._list(result["not_made_in"]))
        elif "price" in asks:
            yield self._price(asked)
        yield from (self._say(f"no_{kind}") for kind in sorted(unlisted))
        lists = [kind for kind in ("colours", "sizes") if kind in asks and kind in result]
        if lists and others and "not_made_in" not in result and (not asked or _any_to_be_had(asked)):
            for kind in lists:
                yield self._say(kind, options=self._list(result[kind]["to_be_had"]))
                if gone := result[kind]["out_of_stock"]:
                    yield self._say("gone", options=self._list(gone))
            return
        for stock in (*_TO_BE_HAD, "out_of_stock"):
            if having := [each for each in asked if each["stock"] == stock]:
                yield self._variants(stock, having)
        if not others:
            yield self._say("sold_out")
        elif not _any_to_be_had(asked):
            yield from (self._variants(stock, having) for stock, having in others.items())

    def _price(self, asked: list[Record]) -> str:
        low, high = (self._money(self.result[end]) for end in ("lowest_price", "highest_price"))
        if len(asked) == 1:
            return self._say("variant_costs", variant=asked[0]["variant"], low=low)
        return self._say("costs" if low == high else "costs_from", low=low, high=high)

    def _variants(self, stock: str, variants: list[Record]) -> str:
        is_told = "price" in self.result["asks_for"] and "not_made_in" not in self.result
        is_the_one = is_told and stock != "out_of_stock" and self.result.get("asked_for") == variants[:1]
        if is_the_one or "variant" not in variants[0]:
            price = "" if is_told else self._say("at", price=self._money(variants[0]["price"]))
            return self._say(f"only.{stock}", price=price)
        has_one_price = is_told and self.result["lowest_price"] == self.result["highest_price"]
        named = [
            each["variant"]
            if stock == "out_of_stock" or (has_one_price and each["price"] == self.result["lowest_price"])
            else self._say("priced", **each | {"price": self._money(each["price"])})
            for each in variants[:_NAMED]
            if "variant" in each
        ]
        return self._say(stock, variants=self._list(named + ["…"] * (len(variants) > _NAMED)))

    def _link(self) -> list[str]:
        return [self._say("link", link=self.result["link"])] if "link" in self.result else []

    def _say(self, key: str, **values: object) -> str:
        wording, name = messages(self.language)[f"products.say.{key}"], self.result["product"]
        if self._is_named:
            name = translate(self.language, "products.say.it")
            name = name.capitalize() if wording.startswith("{product}") else name
        self._is_named |= "{product}" in wording
        return wording.format(product=name, **values)

    def _list(self, parts: list[str]) -> str:
        return translate(self.language, "question.separator").join(parts)

    def _money(self, amount: str) -> str:
        return Money.parse(amount).spell(self.language)


def _any_to_be_had(variants: list[Record]) -> bool:
    return any(each["stock"] != "out_of_stock" for each in variants)
