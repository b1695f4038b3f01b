"""Setting a scratch desk up for one scenario."""

from deskhand import demo
from deskhand.actions.policy import Policy
from deskhand.conversations.scripts import QUEUE
from deskhand.desk import Desk
from deskhand.evals.scenarios.scenario import Stage
from deskhand.knowledge.articles import Article
from deskhand.shop.catalogue import Variant
from deskhand.shop.money import Money
from deskhand.shop.orders import Order
from deskhand.store import JOBS, key

_KEPT = (QUEUE, JOBS, key("format"), key("prompt-"), key("articles"), key("vectors"))


async def set_stage(desk: Desk, stage: Stage) -> list[Order]:
    """Empties the store of all that an earlier scenario did, and returns the shop's orders."""
    assert desk.shops.built_in.live, "not a scratch desk"
    if stale := [name for name in await desk.store.keys(key("*")) if not name.startswith(_KEPT)]:
        await desk.store.delete(*stale)
    policy = Policy.of(await desk.config.change(0, stage.policy or {}))

    entries = demo.sample_orders() if stage.orders is None else stage.orders
    orders = [demo.order_from({"customer": "c1"} | entry, policy) for entry in entries]
    await desk.shops.built_in.save(orders)
    await desk.shops.catalogue.save(_variants(stage))

    articles = demo.sample_articles(policy)
    if stage.articles is not None:
        articles = [Article(id=str(place), **dict(each)) for place, each in enumerate(stage.articles)]
    if sorted(articles, key=lambda article: article.title) != (held := await desk.articles.all()):
        for article in held:
            await desk.articles.delete(article.id)
        if articles:
            await desk.articles.save(articles)
    return orders


def _variants(stage: Stage) -> list[Variant]:
    if stage.products is None:
        return demo.sample_variants()
    return [
        Variant(
            sku=f"{each.product} {each.variant}",
            product=each.product,
            options=each.variant,
            price=Money.of(each.price, each.currency).minor,
            currency=each.currency,
            stock=each.stock,
        )
        for each in stage.products
    ]
