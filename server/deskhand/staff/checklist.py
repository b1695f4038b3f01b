"""What a new shop has yet to do, read from the store rather than ticked by hand."""

from dataclasses import dataclass

from deskhand.config.current import Config
from deskhand.knowledge.articles import Articles
from deskhand.shop.imported_shop import ImportedShop


@dataclass(frozen=True)
class Step:
    name: str
    done: bool
    page: str | None = None  # optional steps are set in the environment, and have none


@dataclass(frozen=True)
class Checklist:
    config: Config
    shop: ImportedShop
    articles: Articles

    async def steps(self) -> list[Step]:
        settings = await self.config.current()
        return [
            Step("country", settings.has_country, "/staff/country"),
            # A preset alone leaves the limit and the return address unseen.
            Step("policy", "refund_limit" in self.config.overrides, "/staff/policy"),
            Step("orders", bool(self.config.shop) or await self.shop.count() > 0, "/staff/import"),
            Step("articles", await self.articles.count() > 0, "/staff/articles"),
            Step("widget", bool(settings.widget_origins), "/staff/brand"),
            Step("model", settings.has_llm),
            Step("codes", bool(settings.smtp_url or settings.sms_webhook)),
            Step("identity", settings.identity_secret is not None),
        ]
